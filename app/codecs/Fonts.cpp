#include "app/codecs/Fonts.h"

#include "app/base/Tr.h"
#include "app/codecs/Shaping.h"
#include "core/base/Files.h"

#include <QFile>
#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftstroke.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <unordered_map>

namespace standee {
namespace {

template <auto release>
struct ReleasedBy {
    void operator()(auto* handle) const { release(handle); }
};
using GlyphHandle = std::unique_ptr<FT_GlyphRec, ReleasedBy<FT_Done_Glyph>>;

/// FreeType counts in 64ths of a texel.
constexpr double subtexels = 64;
/// In lines. Only a damaged glyph is larger, and its picture could fill the memory.
constexpr int largestGlyphSide = 16;

/// Calls one of the FreeType functions that replace a glyph. False when it fails.
bool replaceGlyph(GlyphHandle& glyph, const auto& replace) {
    FT_Glyph raw = glyph.release();
    const FT_Error error = replace(&raw);
    glyph.reset(raw);
    return error == 0;
}

/// Raises the alpha of `target` to the glyph's coverage. The glyph is a bitmap that lies inside it.
void addCoverage(GlyphBitmap& target, const GlyphHandle& glyph) {
    const auto& source = *reinterpret_cast<const FT_BitmapGlyphRec*>(glyph.get());
    const glm::ivec2 corner(target.pen.x + source.left, target.image.size.y - target.pen.y - source.top);
    const glm::ivec2 end = glm::min(corner + glm::ivec2(source.bitmap.width, source.bitmap.rows), target.image.size);
    for (int y = std::max(corner.y, 0); y < end.y; ++y)
        for (int x = std::max(corner.x, 0); x < end.x; ++x) {
            uint8_t& alpha = target.image.at(x, y).a;
            alpha = std::max(alpha, source.bitmap.buffer[(y - corner.y) * source.bitmap.pitch + x - corner.x]);
        }
}

/// HarfBuzz measures and shapes, and FreeType draws. Neither hints, so a glyph has one shape at every size.
class FontFile final : public Font {
public:
    static Result<std::shared_ptr<const Font>> open(std::string bytes) {
        auto font = std::make_shared<FontFile>();
        if (const Status loaded = font->load(std::move(bytes)); !loaded)
            return loaded.error();
        return {std::move(font)};
    }

    double ascent() const override { return m_face->ascender / m_lineHeight; }

    GlyphIndex glyphOf(char32_t character) const override {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(m_shaper.get(), character, &glyph) != 0 ? glyph : 0;
    }

    char32_t characterOf(GlyphIndex glyph) const override {
        const auto found = m_characters.find(glyph);
        return found == m_characters.end() ? 0 : found->second;
    }

    double advance(GlyphIndex glyph) const override {
        return hb_font_get_glyph_h_advance(m_shaper.get(), glyph) / m_lineHeight;
    }

    double kerning(char32_t first, char32_t second) const override {
        return kerningOfPair(m_shaper.get(), first, second) / m_lineHeight;
    }

    std::vector<std::vector<ShapedGlyph>> shape(std::u32string_view paragraph,
                                                std::span<const LineRange> lines) const override {
        auto shaped = shapeLines(m_shaper.get(), paragraph, lines);
        for (std::vector<ShapedGlyph>& line : shaped)
            for (ShapedGlyph& glyph : line) {
                glyph.advance /= m_lineHeight;
                glyph.offset /= m_lineHeight;
            }
        return shaped;
    }

    GlyphBitmap rasterize(GlyphIndex glyph, int resolution, double outline) const override {
        const std::scoped_lock lock(m_freeTypeMutex);
        std::vector<GlyphHandle> layers;
        layers.push_back(scaledGlyph(glyph, resolution));
        if (!layers.front())
            return {};
        FT_BBox box{};
        FT_Glyph_Get_CBox(layers.front().get(), FT_GLYPH_BBOX_PIXELS, &box);
        const FT_Pos width = box.xMax - box.xMin, height = box.yMax - box.yMin;
        if (std::min(width, height) <= 0 || std::max(width, height) > FT_Pos{largestGlyphSide} * resolution)
            return {};
        // The stroker can leave holes where a stroke is wider than a curve's radius. Narrower strokes fill them.
        const int strokes = static_cast<int>(std::ceil(outline * 32 / resolution));
        for (int stroke = 1; stroke <= strokes; ++stroke)
            layers.push_back(stroked(scaledGlyph(glyph, resolution), outline * stroke / strokes));

        const int grown = static_cast<int>(std::ceil(outline));
        GlyphBitmap bitmap{Image(glm::ivec2(width, height) + 2 * grown, {255, 255, 255, 0}),
                           grown - glm::ivec2(box.xMin, box.yMin)};
        const auto toBitmap = [](FT_Glyph* raw) { return FT_Glyph_To_Bitmap(raw, FT_RENDER_MODE_NORMAL, nullptr, 1); };
        for (GlyphHandle& layer : layers)
            if (replaceGlyph(layer, toBitmap))
                addCoverage(bitmap, layer);
        return bitmap;
    }

private:
    Status load(std::string bytes) {
        m_bytes = std::move(bytes);
        const Text damaged = Text::tr("it is not a TrueType or OpenType font, or it is damaged");
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0)
            throw std::bad_alloc();
        m_library.reset(library);
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(m_bytes.data()), std::ssize(m_bytes), 0,
                               &face) != 0)
            return damaged;
        m_face.reset(face);
        if (FT_HAS_FIXED_SIZES(face) && !FT_IS_SCALABLE(face))
            return Text::tr("it is a bitmap font; use a TrueType or OpenType font that has outlines");

        const std::unique_ptr<hb_blob_t, ReleasedBy<hb_blob_destroy>> blob(hb_blob_create(
            m_bytes.data(), static_cast<unsigned>(m_bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        const std::unique_ptr<hb_face_t, ReleasedBy<hb_face_destroy>> tables(hb_face_create(blob.get(), 0));
        m_shaper.reset(hb_font_create(tables.get()));
        hb_font_make_immutable(m_shaper.get());
        m_lineHeight = face->ascender - face->descender;
        if (!FT_IS_SCALABLE(face) || m_lineHeight <= 0 || hb_face_get_glyph_count(tables.get()) == 0)
            return damaged;

        const std::unique_ptr<hb_set_t, ReleasedBy<hb_set_destroy>> characters(hb_set_create());
        hb_face_collect_unicodes(tables.get(), characters.get());
        for (hb_codepoint_t character = ' ' - 1; hb_set_next(characters.get(), &character) != 0;)
            if (const GlyphIndex glyph = glyphOf(character); glyph != 0)
                m_characters.try_emplace(glyph, character);
        return m_characters.empty() || !hasSoundLatinGlyphs() ? Status(damaged) : Done{};
    }

    /// Loading every glyph of a Chinese font would take a second, so these stand for the rest.
    bool hasSoundLatinGlyphs() const {
        return std::ranges::all_of(m_characters, [this](const auto& mapped) {
            return mapped.second >= 0x250 || FT_Load_Glyph(m_face.get(), mapped.first, FT_LOAD_NO_SCALE) == 0;
        });
    }

    /// Null when it cannot be read.
    GlyphHandle scaledGlyph(GlyphIndex glyph, int resolution) const {
        FT_Glyph raw = nullptr;
        if (FT_Load_Glyph(m_face.get(), glyph, FT_LOAD_NO_SCALE) != 0 || FT_Get_Glyph(m_face->glyph, &raw) != 0)
            return nullptr;
        const FT_Fixed scale = std::lround(resolution * subtexels / m_lineHeight * 0x10000);
        FT_Matrix matrix{scale, 0, 0, scale};
        FT_Glyph_Transform(raw, &matrix, nullptr);
        return GlyphHandle(raw);
    }

    /// The band that reaches `radius` texels to either side of the glyph's edge.
    GlyphHandle stroked(GlyphHandle glyph, double radius) const {
        FT_Stroker raw = nullptr;
        if (FT_Stroker_New(m_library.get(), &raw) != 0)
            throw std::bad_alloc();
        const std::unique_ptr<FT_StrokerRec_, ReleasedBy<FT_Stroker_Done>> stroker(raw);
        FT_Stroker_Set(raw, std::lround(radius * subtexels), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        replaceGlyph(glyph, [raw](FT_Glyph* each) { return FT_Glyph_Stroke(each, raw, 1); });
        return glyph;
    }

    /// Both libraries read from these in place.
    std::string m_bytes;
    std::unique_ptr<FT_LibraryRec_, ReleasedBy<FT_Done_FreeType>> m_library;
    std::unique_ptr<FT_FaceRec, ReleasedBy<FT_Done_Face>> m_face;
    std::unique_ptr<hb_font_t, ReleasedBy<hb_font_destroy>> m_shaper;
    std::unordered_map<GlyphIndex, char32_t> m_characters;
    /// In the font's own units.
    double m_lineHeight = 1;
    mutable std::mutex m_freeTypeMutex;
};

std::string builtInFontBytes() {
    QFile file(":/fonts/built-in.ttf");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

Result<std::shared_ptr<const Font>> readFont(const std::filesystem::path& file) {
    if (file.empty()) {
        static const auto builtIn = FontFile::open(builtInFontBytes());
        return builtIn;
    }
    auto bytes = readFile(file);
    return bytes ? FontFile::open(std::move(*bytes)) : bytes.error();
}

bool hasFontExtension(const std::filesystem::path& file) {
    return QStringList{".ttf", ".otf", ".ttc", ".otc"}.contains(toQt(file.extension()).toLower());
}

} // namespace standee
