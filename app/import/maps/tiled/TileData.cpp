#include "app/import/maps/tiled/TileData.h"

#include <QByteArray>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace standee::tiled {
namespace {

bool isSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

Text tooManyTiles(size_t count) {
    return Text::tr("the tile data holds more than the %1 tiles that its width and height call for").arg(count);
}

Text damagedData(const char* cause) {
    return Text::tr("the compressed tile data is damaged: %1").arg(cause);
}

std::vector<uint32_t> idsFromCsv(const Element& holder, size_t count) {
    std::vector<uint32_t> ids;
    ids.reserve(std::min(count, holder.content.size()));
    const char *at = holder.content.data(), *end = at + holder.content.size();
    const auto skipSpace = [&] {
        while (at != end && isSpace(*at))
            ++at;
    };
    for (skipSpace(); at != end; skipSpace()) {
        if (ids.size() == count)
            holder.fail(tooManyTiles(count));
        const std::from_chars_result result = std::from_chars(at, end, ids.emplace_back());
        // Some programs that write JSON give every number a fraction.
        at = result.ptr + (std::string_view(result.ptr, end).starts_with(".0") ? 2 : 0);
        if (result.ec != std::errc() || (at != end && *at != ',' && !isSpace(*at)))
            holder.fail(Text::tr("item %1 of the tile data is not a tile's id").arg(ids.size()));
        skipSpace();
        at += at != end && *at == ',' ? 1 : 0;
    }
    return ids;
}

/// zlib or gzip.
std::string inflated(const Element& holder, const std::string& packed, size_t count) {
    std::string bytes(count * 4 + 1, '\0');
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    constexpr int eitherHeader = 32;
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    const char* cause = stream.msg;
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out != 0)
        holder.fail(cause ? damagedData(cause) : Text::tr("the compressed tile data is cut off"));
    bytes.resize(stream.total_out);
    return bytes;
}

std::string unpackedZstd(const Element& holder, const std::string& packed, size_t count) {
    std::string bytes(count * 4, '\0');
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0)
        holder.fail(ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? tooManyTiles(count)
                                                                           : damagedData(ZSTD_getErrorName(size)));
    bytes.resize(size);
    return bytes;
}

std::vector<uint32_t> idsFromBase64(const Element& data, const Element& holder, size_t count) {
    const size_t compression =
        data.text("compression").empty() ? 0 : 1 + data.choice("compression", {"zlib", "gzip", "zstd"});
    Result<std::string> decoded = decodeBase64(holder.content);
    if (!decoded)
        holder.fail(decoded.error());
    const std::string bytes = compression == 0   ? std::move(*decoded)
                              : compression == 3 ? unpackedZstd(holder, *decoded, count)
                                                 : inflated(holder, *decoded, count);
    if (bytes.size() > count * 4)
        holder.fail(tooManyTiles(count));
    std::vector<uint32_t> ids(bytes.size() / 4);
    qFromLittleEndian<uint32_t>(bytes.data(), std::ssize(ids), ids.data());
    return ids;
}

} // namespace

Result<std::string> decodeBase64(std::string_view text) {
    std::string letters(text);
    std::erase_if(letters, isSpace);
    const auto result =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(letters), QByteArray::AbortOnBase64DecodingErrors);
    if (!result)
        return Text::tr("the data is not valid base64");
    return result.decoded.toStdString();
}

std::vector<uint32_t> decodeTileData(const Element& data, const Element& holder, size_t count) {
    const bool isBase64 = data.choice("encoding", {"csv", "base64"}) == 1;
    std::vector<uint32_t> ids = isBase64 ? idsFromBase64(data, holder, count) : idsFromCsv(holder, count);
    if (ids.size() < count)
        holder.fail(Text::tr("the tile data holds only %1 of the %2 tiles that its width and height call for")
                        .arg(ids.size())
                        .arg(count));
    return ids;
}

} // namespace standee::tiled
