#include "app/export/declarations/Languages.h"

#include <QRegularExpression>
#include <QStringList>

namespace standee::declarations {
namespace {

/// In lower case. Accents are dropped, and any other letter outside ASCII becomes a word of its code point.
QStringList wordsOf(const std::string& name) {
    QString ascii;
    for (const char32_t letter : QString::fromStdString(name).normalized(QString::NormalizationForm_KD).toUcs4()) {
        if (letter < 128)
            ascii += QChar(letter);
        else if (!QChar::isMark(letter))
            ascii += QChar::isLetterOrNumber(letter) ? " u" + QString::number(letter, 16) + ' ' : QString(' ');
    }
    static const QRegularExpression boundary("[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])");
    QStringList words = ascii.split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    if (words.empty())
        return {"unnamed"};
    if (words.front().front().isDigit())
        words.front().prepend('n');
    return words;
}

std::string inCasing(QStringList words, Casing casing) {
    if (casing == Casing::Snake || casing == Casing::UpperSnake)
        return (casing == Casing::Snake ? words.join('_') : words.join('_').toUpper()).toStdString();
    for (qsizetype index = casing == Casing::Camel ? 1 : 0; index < words.size(); ++index)
        words[index][0] = words[index][0].toUpper();
    return words.join(QString()).toStdString();
}

} // namespace

Identifiers::Identifiers(std::string_view reserved) {
    for (const QString& word : QString::fromUtf8(reserved.data(), std::ssize(reserved)).split(' '))
        m_taken.insert(word.toStdString());
}

std::string Identifiers::take(const std::string& name, Casing casing) {
    const std::string wanted = inCasing(wordsOf(name), casing);
    std::string identifier = wanted;
    for (int number = 2; !m_taken.insert(identifier).second; ++number)
        identifier = wanted + '_' + std::to_string(number);
    return identifier;
}

std::vector<std::string> Identifiers::takeForClasses(const Classes& classes) {
    std::vector<std::string> identifiers;
    for (const ClassDefinition& definition : classes)
        identifiers.push_back(take(definition.name, Casing::Pascal));
    return identifiers;
}

const std::string& TypeNames::of(FieldType type) const {
    switch (type) {
    case FieldType::Integer:
        return integer;
    case FieldType::Number:
        return number;
    case FieldType::Boolean:
        return boolean;
    case FieldType::Node:
        return reference;
    case FieldType::Text:
    case FieldType::Color:
    case FieldType::Choice:
    case FieldType::Asset:
        break;
    }
    return text;
}

std::string escapedString(const std::string& text) {
    QString literal = "\"";
    for (const QChar letter : QString::fromStdString(text)) {
        if (letter == '"' || letter == '\\')
            literal.append('\\').append(letter);
        else if (letter.unicode() < ' ' || letter.unicode() > '~')
            literal += QString("\\u%1").arg(static_cast<int>(letter.unicode()), 4, 16, QChar('0'));
        else
            literal += letter;
    }
    return literal.toStdString() + '"';
}

} // namespace standee::declarations
