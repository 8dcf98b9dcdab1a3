#include "app/cli/CommandLine.h"

int main(int argc, char** argv) {
    return standee::runCommandLine(argc, argv, {});
}
