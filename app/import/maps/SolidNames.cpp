#include "app/import/maps/SolidNames.h"

#include <QRegularExpression>

namespace standee::maps {

bool saysSolid(const std::string& name) {
    static const QRegularExpression wordBreak(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression solidWord(
        R"((?<!\bno )(?<!\bnon )(?<!\bnot )\b(colli[ds]\w*|solids?|\w*walls?|block(s|ers?|ing|ed)?|obstacles?)\b)");
    return QString::fromStdString(name).replace(wordBreak, " ").toLower().contains(solidWord);
}

} // namespace standee::maps
