#include "core/base/Files.h"

#include "core/base/FileSource.h"
#include "core/base/Limits.h"
#include "core/base/RealPath.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <fstream>
#include <locale>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// In any alphabet. False for a name that is not Unicode.
bool equalIgnoringCase(const fs::path& a, const fs::path& b) {
    try {
        static const std::locale unicode("C.UTF-8");
        const auto lower = [](char32_t letter) { return std::tolower(static_cast<wchar_t>(letter), unicode); };
        return std::ranges::equal(a.u32string(), b.u32string(), {}, lower, lower);
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace

std::optional<fs::path> anySpelling(const fs::path& path) {
    std::error_code error;
    if (path.empty() || fs::exists(path, error))
        return path;
    const auto folder = path.has_relative_path() ? anySpelling(path.parent_path()) : std::nullopt;
    if (!folder)
        return std::nullopt;
    for (const auto& entry : fs::directory_iterator(folder->empty() ? "." : *folder, error))
        if (equalIgnoringCase(entry.path().filename(), path.filename()))
            return *folder / entry.path().filename();
    return std::nullopt;
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Result<std::string> readFile(const fs::path& path) {
    const FileSource::Reader* read = FileSource::current();
    return read ? (*read)(path) : readFromDisk(path);
}

Result<std::string> readFromDisk(const fs::path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error == std::errc::no_such_file_or_directory) {
        if (const auto other = anySpelling(path); other && !other->empty())
            return Text::tr("there is no such file, but %1 differs only in letter case").arg(utf8Of(*other));
        return Text::tr("there is no such file");
    }
    if (error)
        return Text::verbatim(error.message());
    if (size > limits::fileBytes)
        return Text::tr("the file is larger than the limit of 1 GiB");
    std::ifstream file(path, std::ios::binary);
    std::string bytes(size, '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        return Text::verbatim(std::generic_category().message(errno));
    return bytes;
}

Result<std::string> toUtf8(std::string bytes) {
    rapidjson::MemoryStream memory(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(memory);
    if (input.GetType() == rapidjson::kUTF8) {
        bytes.erase(0, input.HasBOM() ? 3 : 0);
        return bytes;
    }
    rapidjson::StringBuffer output;
    while (input.Peek() != 0)
        if (!rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(input, output))
            return Text::tr("the file is not valid text; save it as UTF-8");
    return std::string(output.GetString(), output.GetSize());
}

Result<std::string> readTextFile(const fs::path& path) {
    auto bytes = readFile(path);
    return bytes ? toUtf8(std::move(*bytes)) : bytes;
}

bool isDataUri(std::string_view path) {
    return path.starts_with("data:");
}

fs::path resolvePath(const fs::path& folder, std::string written) {
    std::ranges::replace(written, '\\', '/');
    return (folder / pathFromUtf8(written)).lexically_normal();
}

std::string writtenPath(const fs::path& folder, const fs::path& file) {
    const fs::path from = fs::absolute(folder / ".").lexically_normal(), whole = fs::absolute(file).lexically_normal();
    const auto stepsUp = [](const fs::path& path) { return std::count(path.begin(), path.end(), fs::path("..")); };
    const fs::path direct = whole.lexically_proximate(from);
    if (stepsUp(direct) == 0)
        return utf8Of(direct);
    // A file that was reached through a link outside the folder may really lie nearer. A link inside it is kept.
    const fs::path real = (realPath(whole.parent_path()) / whole.filename()).lexically_proximate(from);
    return utf8Of(stepsUp(real) < stepsUp(direct) && real.is_relative() ? real : direct);
}

} // namespace standee
