#include "app/tests/fuzz/Readers.h"
#include "core/base/Files.h"

#include <gtest/gtest.h>

namespace standee::test {
namespace {

TEST(KeptInputs, AreRefusedOrMakeASceneThatOpensAgain) {
    int count = 0;
    for (const std::string outcome : {"read", "refused"})
        for (const auto& entry : std::filesystem::directory_iterator(STANDEE_SOURCE_DIR "/app/tests/fuzz/" + outcome)) {
            SCOPED_TRACE(entry.path());
            EXPECT_EQ(readsAs(entry.path().extension().string().substr(1), *readFile(entry)), outcome == "read");
            ++count;
        }
    EXPECT_GT(count, 0);
}

} // namespace
} // namespace standee::test
