#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <vector>

/// Tells lupdate that a class without Qt has a `tr` of its own.
#define STANDEE_DECLARE_TR(context)

namespace standee {

/// A sentence for a person, kept apart from its arguments so that the host can translate it.
class Text {
    STANDEE_DECLARE_TR(Text)
public:
    using Translator = std::function<std::string(const char*)>;

    Text() = default;

    /// `source` is a string literal in English, with %1 to %9 for the arguments.
    static Text tr(const char* source);
    /// Words that are never translated, such as a name or a path.
    static Text verbatim(std::string words);

    Text arg(Text text) const;
    Text arg(std::string_view words) const { return arg(verbatim(std::string(words))); }
    Text arg(double number) const;
    Text arg(std::integral auto number) const { return arg(verbatim(std::to_string(number))); }

    bool empty() const { return m_source == nullptr && m_words.empty(); }
    /// In English, unless a translator is given.
    std::string str(const Translator& translate = {}) const;

private:
    const char* m_source = nullptr;
    std::string m_words;
    std::vector<Text> m_arguments;
};

/// Rounded to three significant digits, or to a whole number if it has more. For numbers in sentences.
double toThreeDigits(double number);

/// The shortest digits that read back as `number`, the same in every locale.
std::string formatNumber(double number);

} // namespace standee
