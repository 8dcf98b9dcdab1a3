#include "core/tests/Support.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Converted models are cached, and no run may lean on an earlier one.
    const standee::test::TemporaryFolder cache;
    qputenv("XDG_CACHE_HOME", cache.path().c_str());
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
