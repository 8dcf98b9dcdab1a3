#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace standee::runtime {

/// While it lives, the borrower may change the state of the OpenGL context. Then all that the renderer uses is put
/// back.
class BorrowedContext {
public:
    /// For the renderer, it turns off what a game may have on and the renderer never thinks of. For the game's painter,
    /// it unbinds the renderer's samplers and vertex array, which the game may not think of.
    enum class Borrower : uint8_t { Renderer, Game };

    explicit BorrowedContext(Borrower borrower = Borrower::Renderer);
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext();

private:
    std::vector<std::function<void()>> m_restorers;
};

} // namespace standee::runtime
