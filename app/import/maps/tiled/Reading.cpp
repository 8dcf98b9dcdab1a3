#include "app/import/maps/tiled/Reading.h"

#include "app/codecs/Images.h"
#include "app/import/maps/tiled/TileData.h"
#include "core/base/Files.h"

#include <algorithm>

namespace standee::tiled {

void Reading::noteFile(const std::filesystem::path& file) {
    map.files.push_back(file);
    if (m_tried)
        m_tried->push_back(file);
}

Document Reading::open(const Element& referrer, std::string_view key, const Text& unreadable) {
    const std::filesystem::path file = referrer.path(key);
    noteFile(file);
    Result<std::string> bytes = readFile(file);
    if (!bytes)
        referrer.fail(unreadable.arg(referrer.text(key)).arg(bytes.error()));
    return parseDocument(std::move(*bytes), file);
}

Document Reading::open(const std::filesystem::path& file) {
    noteFile(file);
    Result<std::string> bytes = readFile(file);
    if (!bytes)
        Source{file}.fail({}, bytes.error());
    return parseDocument(std::move(*bytes), file);
}

MapImage Reading::image(const Element& element) {
    if (const std::string source = element.text("source"); source.empty() || isDataUri(source))
        return decodeImage(element);
    const std::pair key(element.path("source"), element.text("trans"));
    if (const auto known = m_images.find(key); known != m_images.end())
        return known->second;
    noteFile(key.first);
    return m_images[key] = decodeImage(element);
}

MapImage Reading::decodeImage(const Element& element) {
    const std::string source = element.text("source");
    const Element* data = element.child("data");
    const bool isEmbedded = (data && source.empty()) || isDataUri(source);
    const std::filesystem::path file = isEmbedded ? std::filesystem::path() : element.path("source");
    const Result<std::string> bytes = !isEmbedded              ? readFile(file)
                                      : data && source.empty() ? decodeBase64(data->content)
                                                               : decodeDataUri(source);
    Result<Image> pixels = bytes ? readImage(*bytes, file) : bytes.error();
    if (!pixels)
        element.fail(isEmbedded ? Text::tr("the embedded image cannot be read: %1").arg(pixels.error())
                                : Text::tr("the image %1 cannot be read: %2").arg(source).arg(pixels.error()));
    spend(pixels->texels.size() * sizeof(Color), element);
    MapImage image{file};
    if (const std::optional<Color> key = element.color("trans"); key && std::ranges::count(pixels->texels, *key) > 0) {
        std::ranges::replace(pixels->texels, *key, Color{0, 0, 0, 0});
        image.file.clear();
    }
    image.pixels = std::make_shared<const Image>(std::move(*pixels));
    return image;
}

void Reading::spend(size_t bytes, const Element& element) {
    if (bytes > m_bytesLeft)
        element.fail(Text::tr("the map's tiles, images and objects would take more than the limit of 1 GiB"));
    m_bytesLeft -= bytes;
}

void Reading::leaveOut(const Text& thing) {
    if (m_listed.insert(thing.str()).second)
        map.notKept.push_back(thing);
}

void Reading::leaveOutUnknown(const Element& element, std::initializer_list<std::string_view> known) {
    for (const Element& child : element.children)
        if (child.name != "property" && child.name != "editorsettings" && std::ranges::count(known, child.name) == 0)
            leaveOut(Text::tr("\"%1\" in %2, which Standee does not know")
                         .arg(child.name)
                         .arg(utf8Of(element.source->file.filename())));
}

void expectRoot(const Document& document, std::string_view name, const Text& what) {
    if (document.root.name != name)
        document.root.fail(Text::tr("it is not %1").arg(what));
}

} // namespace standee::tiled
