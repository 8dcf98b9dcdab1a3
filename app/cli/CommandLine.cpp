#include "app/cli/CommandLine.h"

#include "app/base/Language.h"
#include "app/base/Platform.h"
#include "app/cli/Commands.h"
#include "app/codecs/Models.h"
#include "render/gl/HeadlessContext.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <iostream>

namespace standee {
namespace {

std::vector<Command> allCommands() {
    return {
        newCommand(),     importCommand(), formatCommand(), validateCommand(), renderCommand(), inspectCommand(),
        explainCommand(), auditCommand(),  exportCommand(), runtimeCommand(),  mergeCommand(),
    };
}

QString usageOf(const Command& command) {
    return "standee " + command.name + ' ' + command.arguments.join(' ');
}

QString helpRow(const QString& usage, const QString& meaning) {
    return "\n  " + usage.leftJustified(30) + "  " + meaning;
}

QString languageCodes() {
    QStringList codes;
    for (const Language& language : languages())
        codes.append(language.code);
    return codes.join(", ");
}

QCommandLineOption languageOption() {
    return {"language", Tr::tr("The language of messages.") + ' ' + Tr::tr("One of %1.").arg(languageCodes()), "CODE"};
}

/// Removes --language from the arguments, wherever it is, and returns its value. It is parsed first because the other
/// options' descriptions are translated.
std::optional<QString> takeLanguage(QStringList& arguments) {
    std::optional<QString> code;
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--";) {
        if (arguments[index].section('=', 0, 0) != "--language") {
            ++index;
            continue;
        }
        const QString option = arguments.takeAt(index);
        code = option.contains('=') || index == arguments.size() ? option.section('=', 1) : arguments.takeAt(index);
    }
    return code;
}

QString generalHelp(const std::vector<Command>& commands) {
    QString help = Tr::tr("Standee is a scene editor for 2.5D games.") + "\n\n" + Tr::tr("Usage:");
    help += helpRow("standee [SCENE]", Tr::tr("Opens the editor."));
    for (const Command& command : commands)
        help += helpRow(usageOf(command), command.summary);
    help += helpRow("standee --language CODE", languageOption().description());
    help += helpRow("standee --version", Tr::tr("Prints the version."));
    return help + "\n\n" + Tr::tr("Each subcommand has --help, and runs with no display.");
}

QString helpOf(const Command& command, const QList<QCommandLineOption>& options) {
    QString help =
        Tr::tr("Usage: %1 [options]").arg(usageOf(command)) + '\n' + command.summary + "\n\n" + Tr::tr("Options:");
    for (const QCommandLineOption& option : options) {
        QStringList names;
        for (const QString& name : option.names())
            names.append((name.size() == 1 ? "-" : "--") + name);
        help += helpRow(names.join(", ") + ' ' + option.valueName(), option.description());
    }
    return help;
}

Exit runCommand(const Command& command, const QStringList& arguments) {
    const auto options =
        command.options + QList<QCommandLineOption>{languageOption(), {{"h", "help"}, Tr::tr("Prints this help.")}};
    QCommandLineParser parser;
    parser.addOptions(options);
    const bool parsed = parser.parse(arguments);
    if (parser.isSet("help")) {
        printResult(helpOf(command, options).toStdString());
        return Exit::Done;
    }
    if (!parsed)
        return usageError(
            Text::tr("%1 See standee %2 --help.").arg(toText(parser.errorText())).arg(toText(command.name)));
    const auto given = parser.positionalArguments().size(), needed = command.arguments.size();
    if (given < needed || (given > needed && !command.arguments.back().endsWith("...")))
        return usageError(Text::tr("the call is %1 [options]").arg(toText(usageOf(command))));
    const Exit status = command.run(parser);
    return std::cout.flush() ? status : fail(Text::tr("the result cannot be written to standard output"));
}

/// None when the arguments ask for the editor.
std::optional<Exit> runWithoutEditor(const QStringList& arguments) {
    if (arguments.empty())
        return std::nullopt;
    const QString& first = arguments.front();
    if (first == convertModelFlag && arguments.size() == 3)
        return runModelConverter(arguments[1], arguments[2]) ? Exit::Done : Exit::Failure;
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands)
        if (first == command.name)
            return runCommand(command, arguments);
    if (first == "--help" || first == "-h" || first == "--version") {
        printResult(first == "--version" ? "standee " STANDEE_VERSION : generalHelp(commands).toStdString());
        return Exit::Done;
    }
    const bool isBareWord = !first.contains(QRegularExpression("[./\\\\]")) && !QFileInfo::exists(first);
    if (first.startsWith('-') || isBareWord)
        return usageError(
            Text::tr("\"%1\" is neither a subcommand nor a scene; see standee --help").arg(toText(first)));
    if (arguments.size() > 1)
        return usageError(Text::tr("the editor opens one scene; see standee --help"));
    return std::nullopt;
}

} // namespace

int runCommandLine(int argc, char** argv, const EditorRunner& editor) {
    platform::surviveFileSizeLimit();
    // Qt's image decoders log warnings about colour profiles without naming the file. Real errors are reported by our
    // own code, with the name.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    QCoreApplication::setOrganizationName("Standee");
    QCoreApplication::setApplicationName("Standee");
    QCoreApplication::setApplicationVersion(STANDEE_VERSION);
    QStringList arguments;
    std::optional<QString> language;
    {
        // From Qt 6.5 on, starting under a locale that is not UTF-8 prints a warning, although Qt then uses UTF-8.
        const QtMessageHandler handler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const bool needsWindows = HeadlessContext::needsWindowSystem() &&
                                  std::find(argv, argv + argc, std::string_view("render")) != argv + argc;
        const std::unique_ptr<QCoreApplication> application = needsWindows
                                                                  ? std::make_unique<QGuiApplication>(argc, argv)
                                                                  : std::make_unique<QCoreApplication>(argc, argv);
        qInstallMessageHandler(handler);
        arguments = QCoreApplication::arguments().mid(1);
        language = takeLanguage(arguments);
        installLanguage(language.value_or(""));
        if (language && !findLanguage({*language}))
            return static_cast<int>(usageError(Text::tr("--language needs one of %1, not \"%2\"")
                                                   .arg(toText(languageCodes()))
                                                   .arg(toText(*language))));
        if (const auto status = runWithoutEditor(arguments))
            return static_cast<int>(*status);
    }
    return editor(arguments.value(0), language.value_or(""));
}

} // namespace standee
