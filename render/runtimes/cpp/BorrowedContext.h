#pragma once

#include <functional>
#include <vector>

namespace standee::runtime {

/// While it lives, the renderer may change the state of the game's OpenGL context. Then all of it is put back.
/// It also turns off what a game may have on and the renderer never thinks of.
class BorrowedContext {
public:
    BorrowedContext();
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext();

private:
    std::vector<std::function<void()>> m_restorers;
};

} // namespace standee::runtime
