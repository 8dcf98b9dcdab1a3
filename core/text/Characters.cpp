#include "core/text/Characters.h"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <iomanip>
#include <sstream>

namespace standee {

std::u32string codePointsOf(const std::string& text) {
    std::u32string characters;
    for (rapidjson::MemoryStream bytes(text.data(), text.size()); bytes.Tell() < text.size();) {
        unsigned decoded = 0;
        characters += rapidjson::UTF8<>::Decode(bytes, &decoded) ? decoded : replacementCharacter;
    }
    return characters;
}

std::string utf8Of(std::u32string_view characters) {
    rapidjson::StringBuffer bytes;
    for (const char32_t character : characters)
        rapidjson::UTF8<>::Encode(bytes, character);
    return {bytes.GetString(), bytes.GetSize()};
}

std::vector<std::u32string> paragraphsOf(const std::string& text) {
    std::vector<std::u32string> paragraphs(1);
    for (const char32_t character : codePointsOf(text)) {
        if (character == '\n')
            paragraphs.emplace_back();
        else if (character == '\t')
            paragraphs.back() += ' ';
        else if (character >= ' ')
            paragraphs.back() += character;
    }
    return paragraphs;
}

std::string mentionOfCharacter(char32_t character) {
    std::ostringstream mention;
    mention.imbue(std::locale::classic());
    mention << '"' << utf8Of({&character, 1}) << "\" (U+" << std::hex << std::uppercase << std::setfill('0')
            << std::setw(4) << static_cast<uint32_t>(character) << ')';
    return mention.str();
}

} // namespace standee
