#include "app/cli/CommandLine.h"
#include "app/ui/shell/Editor.h"

int main(int argc, char** argv) {
    return standee::runCommandLine(argc, argv, [&](const QString& scene, const QString& language) {
        return standee::runEditor(argc, argv, scene, language);
    });
}
