#pragma once

#include "core/tests/Support.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sys/resource.h>

namespace standee::test {

struct Outcome {
    /// -1 after a crash.
    int status = -1;
    std::string out, err;

    bool operator==(const Outcome&) const = default;
};

inline void PrintTo(const Outcome& outcome, std::ostream* out) {
    *out << "status " << outcome.status << ", output \"" << outcome.out << "\", messages \"" << outcome.err << '"';
}

/// Done, with nothing printed.
inline const Outcome silence{0, "", ""};

/// Nothing on standard output, and these words among the messages.
inline auto endsWith(int status, const std::string& words) {
    return testing::FieldsAre(status, "", testing::HasSubstr(words));
}

inline std::vector<double> numbersIn(const QJsonValue& list) {
    std::vector<double> numbers;
    for (const auto& each : list.toArray())
        numbers.push_back(each.toDouble(std::nan("")));
    return numbers;
}

/// Runs the real program in a folder of its own, with no display.
class Cli : public testing::Test {
protected:
    Outcome run(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert(variables);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathOf(""));
        if (const rlimit limit{largestFile, largestFile}; largestFile != 0)
            process.setChildProcessModifier([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
        else if (inChild)
            process.setChildProcessModifier(inChild);
        process.start(STANDEE_PROGRAM, arguments);
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    /// What a call that must succeed prints.
    QJsonValue json(const QStringList& arguments) const {
        const Outcome outcome = run(arguments);
        EXPECT_THAT(outcome, testing::FieldsAre(0, testing::_, ""));
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out));
        EXPECT_TRUE(document.isObject()) << outcome.out;
        return document.object();
    }

    QString pathOf(const std::string& name) const { return QString::fromStdString((folder.path() / name).string()); }
    Image picture(const std::string& name) const { return *decodeImage(folder.read(name)); }

    /// One colour, in the format that the name says.
    void writeImage(const std::string& name, QSize size, QColor color) const {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(color);
        folder.write(name, "");
        ASSERT_TRUE(image.save(pathOf(name)));
    }

    /// The example of the specification as a.standee, with its tree.
    void writeExample() const {
        folder.write("a.standee", exampleScene);
        writeImage("art/tree.png", {32, 64}, Qt::green);
    }

    std::vector<std::string> filesIn(const std::string& name) const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path() / name))
            names.push_back(entry.path().filename().string());
        std::ranges::sort(names);
        return names;
    }

    TemporaryFolder folder;
    QProcessEnvironment variables;
    /// In bytes, unless it is 0. It stands in for a disk that fills.
    rlim_t largestFile = 0;
    /// Runs in the program's process before it starts.
    std::function<void()> inChild;
};

} // namespace standee::test
