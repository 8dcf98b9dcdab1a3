#include "app/import/Clips.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace standee {
namespace {

/// With every number padded to one width, plain comparison orders them by value.
QString sortKey(const std::string& name) {
    static const QRegularExpression piece("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(toQt(name).toLower()))
        key += match.hasCaptured(1) ? match.captured().rightJustified(20, '0') : match.captured();
    return key;
}

} // namespace

std::string artName(const std::filesystem::path& file) {
    const QString inner = toQt(file.stem().extension()).toLower();
    return utf8Of((inner == ".atlas" || inner == ".aseprite" || inner == ".ase" ? file.stem() : file).stem());
}

std::vector<std::string> frameNames(const std::vector<Frame>& frames) {
    std::vector<std::string> names(frames.size());
    std::ranges::transform(frames, names.begin(), &Frame::name);
    return names;
}

bool comesBefore(const std::string& first, const std::string& second) {
    return std::pair(sortKey(first), first) < std::pair(sortKey(second), second);
}

std::vector<NumberedRun> numberedRuns(const std::vector<std::string>& names) {
    static const QRegularExpression numbered(R"(^(.*?)[ _\-./(]*([0-9]{1,9})\)?(\.[A-Za-z]+)?$)");
    std::vector<QString> stems;
    std::map<QString, std::multimap<int, size_t>> members;
    for (size_t index = 0; index < names.size(); ++index)
        if (const auto match = numbered.match(toQt(names[index])); match.hasMatch()) {
            if (!members.contains(match.captured(1)))
                stems.push_back(match.captured(1));
            members[match.captured(1)].emplace(match.captured(2).toInt(), index);
        }
    std::vector<NumberedRun> runs;
    for (const QString& stem : stems) {
        NumberedRun run{stem.toStdString()};
        std::vector<int> numbers;
        for (const auto& [number, index] : members[stem]) {
            numbers.push_back(number);
            run.members.push_back(index);
        }
        // Wider steps are sizes or angles, as in icon16 and icon32.
        constexpr int maxStep = 5;
        const int step = numbers.size() > 1 ? numbers[1] - numbers[0] : 0;
        const auto isUneven = [step](int earlier, int later) { return later - earlier != step; };
        if (step > 0 && step <= maxStep && std::ranges::adjacent_find(numbers, isUneven) == numbers.end())
            runs.push_back(std::move(run));
    }
    return runs;
}

std::optional<std::string> animateSymbol(const std::string& frameName) {
    constexpr size_t digits = 4;
    if (frameName.size() < digits ||
        frameName.find_first_not_of("0123456789", frameName.size() - digits) != std::string::npos)
        return std::nullopt;
    return frameName.substr(0, frameName.size() - digits);
}

std::vector<NumberedRun> symbolRuns(const std::vector<std::string>& names) {
    std::vector<NumberedRun> runs;
    std::map<std::string, size_t> indices;
    for (size_t index = 0; index < names.size(); ++index)
        if (const auto symbol = animateSymbol(names[index])) {
            const size_t run = indices.try_emplace(*symbol, runs.size()).first->second;
            if (run == runs.size())
                runs.push_back({symbol->substr(0, symbol->find_last_not_of(" _-./") + 1)});
            runs[run].members.push_back(index);
        }
    for (NumberedRun& run : runs)
        std::ranges::stable_sort(run.members, {},
                                 [&names](size_t index) -> const std::string& { return names[index]; });
    std::erase_if(runs, [&names](const NumberedRun& run) {
        return run.members.size() < 2 || !names[run.members.front()].ends_with("0000");
    });
    return runs;
}

} // namespace standee
