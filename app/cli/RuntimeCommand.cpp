#include "app/cli/Commands.h"
#include "app/export/Web.h"

namespace standee {
namespace {

Exit runRuntime(const QCommandLineParser& parser) {
    if (const QString name = parser.positionalArguments().front(); name != "three")
        return usageError(Text::tr("the runtime that can be written is \"three\", not \"%1\"").arg(toText(name)));
    const QString output = parser.value("output");
    if (output.isEmpty())
        return usageError(Text::tr("say where the package goes, with -o FOLDER"));
    const Status written = writeThreePackage(toPath(output));
    return written ? Exit::Done : fail(written.error());
}

} // namespace

Command runtimeCommand() {
    return {"runtime",
            Tr::tr("Writes the runtime for three.js, as a package that npm installs."),
            {"three"},
            {{{"o", "output"}, Tr::tr("The package's folder."), "FOLDER"}},
            runRuntime};
}

} // namespace standee
