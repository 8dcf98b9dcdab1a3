#include "core/base/Limits.h"
#include "core/property/Field.h"
#include "core/property/Tables.h"

namespace standee {
using namespace fields;
namespace {

constexpr Range texels{0, limits::imageSide};
constexpr Range imageSides{1, limits::imageSide};

} // namespace

// clang-format off
const Table<Asset>& assetTable(AssetType type) {
    static const Table<Asset> image{
        field<&Asset::id>({.key = "id", .label = Text::tr("Name"), .tooltip = Text::tr("The unique name by which nodes refer to this asset."), .required = true}),
        field<&Asset::path>({.key = "path", .label = Text::tr("File"), .tooltip = Text::tr("Relative to the scene file."), .role = Role::Path, .required = true}),
        field<&Asset::pixelsPerUnit>({.key = "pixelsPerUnit", .label = Text::tr("Pixels per unit"), .tooltip = Text::tr("How many texels make one unit of the world."), .range = positive}),
        field<&Asset::filter>({.key = "filter", .label = Text::tr("Filter"), .tooltip = Text::tr("Nearest keeps pixel art sharp."),
            .choices = {{"linear", Text::tr("Linear")}, {"nearest", Text::tr("Nearest")}}}),
        field<&Asset::mipmaps>({.key = "mipmaps", .label = Text::tr("Mipmaps"), .tooltip = Text::tr("Keeps the image from shimmering when it is far away.")}),
        field<&Asset::keepCoverage>({.key = "keepCoverage", .label = Text::tr("Keep coverage"), .tooltip = Text::tr("Keeps the thin parts of a cut-out, such as leaves, from dissolving with distance."), .since = 2})
            .when([](const Asset& asset) { return asset.mipmaps; }),
        field<&Asset::pivot>({.key = "pivot", .label = Text::tr("Pivot"), .tooltip = Text::tr("The pivot of the sprites and frames that have none of their own."), .unit = Unit::Fraction}),
        field<&Asset::source>({.key = "source", .label = Text::tr("Sheet"), .tooltip = Text::tr("The descriptor from which the frames and clips came. Runtimes ignore it."), .role = Role::Path})
            .when([](const Asset& asset) { return !asset.source.empty(); }),
    };
    static const Table<Asset> model(image.begin(), image.begin() + 2);
    static const Table<Asset> prefab{
        image[0], image[1],
        field<&Asset::mapLevel>({.key = "level", .label = Text::tr("Level"), .tooltip = Text::tr("Which level of a linked LDtk project is shown. Empty for the first."), .since = 2})
            .when([](const Asset& asset) { return asset.path.ends_with(".ldtk"); }),
        field<&Asset::mapStands>({.key = "stand", .label = Text::tr("Stand up"), .tooltip = Text::tr("The tile layers of a linked map lie on the ground, and its objects stand on them."), .since = 2})
            .when([](const Asset& asset) { return !asset.path.ends_with(".standee"); }),
    };
    static const Table<Asset> font{
        image[0], image[1], *findProperty(image, "filter"),
        field<&Asset::resolution>({.key = "resolution", .label = Text::tr("Resolution"), .tooltip = Text::tr("How many texels high one line is drawn."), .unit = Unit::Pixels, .range = Range{4, 512}}),
        field<&Asset::characters>({.key = "characters", .label = Text::tr("More characters"), .tooltip = Text::tr("What the game may show in this font besides the characters that the scene uses.")}),
    };
    static const Table<Asset> unknown(image.begin(), image.begin() + 1);
    switch (type) {
    case AssetType::Image:
        return image;
    case AssetType::Model:
        return model;
    case AssetType::Prefab:
        return prefab;
    case AssetType::Font:
        return font;
    case AssetType::Unknown:
        break;
    }
    return unknown;
}

const Table<Frame>& frameTable() {
    static const Table<Frame> table{
        field<&Frame::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The name by which sprites and clips refer to this frame."), .required = true}),
        field<&Frame::rect>({.key = "rect", .label = Text::tr("Rectangle"), .tooltip = Text::tr("Left, top, width and height, as stored in the image."), .unit = Unit::Pixels, .range = texels, .required = true}),
        field<&Frame::path>({.key = "path", .label = Text::tr("Page"), .tooltip = Text::tr("The image that holds this frame, when it is not the asset's own."), .role = Role::Path}),
        field<&Frame::turned>({.key = "turned", .label = Text::tr("Turned"), .tooltip = Text::tr("How the packer turned the picture to store it."),
            .choices = {{"none", Text::tr("Not turned")}, {"cw", Text::tr("Clockwise")}, {"ccw", Text::tr("Counter-clockwise")}}}),
        field<&Frame::canvas>({.key = "canvas", .label = Text::tr("Canvas"), .tooltip = Text::tr("The frame's size before it was trimmed."), .unit = Unit::Pixels, .range = imageSides}),
        field<&Frame::trim>({.key = "trim", .label = Text::tr("Trim"), .tooltip = Text::tr("The upright picture's place in the canvas, from the top left."), .unit = Unit::Pixels,
            .range = Range{-limits::imageSide, limits::imageSide}}),
        field<&Frame::pivot>({.key = "pivot", .label = Text::tr("Pivot"), .tooltip = Text::tr("The pivot of the sprites that show this frame and have none of their own."), .unit = Unit::Fraction}),
    };
    return table;
}

const Table<Clip>& clipTable() {
    static const Table<Clip> table{
        field<&Clip::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The name by which sprites refer to this clip."), .required = true}),
        field<&Clip::loop>({.key = "loop", .label = Text::tr("Loop"), .tooltip = Text::tr("Off leaves the last step showing.")}),
        field<&Clip::imported>({.key = "imported", .label = Text::tr("Imported"), .tooltip = Text::tr("The clip came from the sheet, and changes with it. Runtimes ignore this."), .role = Role::Internal}),
        field<&Clip::directions>({.key = "directions", .label = Text::tr("Directions"), .tooltip = Text::tr("One list of frame names for each direction, starting with the front."), .required = true}),
        field<&Clip::durations>({.key = "durations", .label = Text::tr("Durations"), .tooltip = Text::tr("How long each step lasts, in milliseconds."), .range = notNegative}),
    };
    return table;
}

const Table<Autotile>& autotileTable() {
    static const Table<Autotile> table{
        field<&Autotile::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The name by which tiles refer to this auto-tile."), .required = true}),
        field<&Autotile::kind>({.key = "kind", .label = Text::tr("Kind"),
            .tooltip = Text::tr("Blob has a frame for each arrangement of a cell's neighbours, Corner draws on the corners of the grid, and Quarters puts a cell together from four frames."),
            .choices = {{"blob", Text::tr("Blob")}, {"corner", Text::tr("Corner")}, {"quarters", Text::tr("Quarters")}}, .required = true}),
    };
    return table;
}

const Table<Label>& labelTable() {
    static const Table<Label> table{
        field<&Label::text>({.key = "text", .label = Text::tr("Text"), .tooltip = Text::tr("The words. The editor draws them into an image, so the game needs no font."), .role = Role::Paragraph}),
        field<&Label::font>({.key = "font", .label = Text::tr("Font"), .tooltip = Text::tr("The font family."), .role = Role::Font}),
        field<&Label::size>({.key = "size", .label = Text::tr("Font size"), .tooltip = Text::tr("The height of the letters, in texels."), .unit = Unit::Pixels, .range = Range{1, 512}}),
        field<&Label::bold>({.key = "bold", .label = Text::tr("Bold"), .tooltip = Text::tr("Uses the font's bold weight.")}),
        field<&Label::color>({.key = "color", .label = Text::tr("Colour"), .tooltip = Text::tr("The colour of the letters.")}),
        field<&Label::outline>({.key = "outline", .label = Text::tr("Outline"), .tooltip = Text::tr("The width of the line around the letters."), .unit = Unit::Pixels, .range = Range{0, 64}}),
        field<&Label::outlineColor>({.key = "outlineColor", .label = Text::tr("Outline colour"), .tooltip = Text::tr("The colour of the line around the letters.")})
            .when([](const Label& label) { return label.outline > 0; }),
    };
    return table;
}

const Table<Layer>& layerTable() {
    static const Table<Layer> table{
        field<&Layer::id>({.key = "id", .label = Text::tr("Bit"), .tooltip = Text::tr("The layer's bit in every culling mask."), .range = Range{0, limits::layers - 1}, .role = Role::Internal, .required = true}),
        field<&Layer::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("No two layers have the same name."), .required = true}),
        field<&Layer::sort>({.key = "sort", .label = Text::tr("Sort"),
            .tooltip = Text::tr("Depth sorts along the camera's view, Ground along the ground, Y by height for top-down games, and Manual by the outliner."),
            .choices = {{"depth", Text::tr("Depth")}, {"ground", Text::tr("Ground")}, {"y", Text::tr("Y")}, {"manual", Text::tr("Manual")}}}),
        field<&Layer::lit>({.key = "lit", .label = Text::tr("Lit"), .tooltip = Text::tr("The sun, lamps, shadows and fog reach the layer's sprites and text."), .since = 2}),
    };
    return table;
}

const Table<Light>& lightTable() {
    static const Table<Light> table{
        field<&Light::direction>({.key = "direction", .label = Text::tr("Direction"), .tooltip = Text::tr("The way that the sun's light travels. It reaches models, terrain and lit layers.")}),
        field<&Light::color>({.key = "color", .label = Text::tr("Colour"), .tooltip = Text::tr("The light on a face that is turned straight to it.")}),
        field<&Light::ambient>({.key = "ambient", .label = Text::tr("Ambient"), .tooltip = Text::tr("The light on every face.")}),
        field<&Light::shadows>({.key = "shadows", .label = Text::tr("Shadows"), .tooltip = Text::tr("Models, terrain and the sprites of lit layers cast shadows in the sun."), .since = 2}),
    };
    return table;
}

const Table<Fog>& fogTable() {
    static const Table<Fog> table{
        field<&Fog::color>({.key = "color", .label = Text::tr("Colour"), .tooltip = Text::tr("The colour that distant things fade to.")}),
        field<&Fog::start>({.key = "start", .label = Text::tr("Start"), .tooltip = Text::tr("Nothing nearer to the camera has any fog."), .unit = Unit::Units}),
        field<&Fog::end>({.key = "end", .label = Text::tr("End"), .tooltip = Text::tr("Anything farther from the camera has the fog's colour alone."), .unit = Unit::Units}),
    };
    return table;
}

const Table<OrbitRange>& orbitTable() {
    static const Table<OrbitRange> table{
        field<&OrbitRange::from>({.key = "from", .label = Text::tr("From"), .tooltip = Text::tr("The least that the game turns its camera."), .unit = Unit::Degrees}),
        field<&OrbitRange::to>({.key = "to", .label = Text::tr("To"), .tooltip = Text::tr("The most that the game turns its camera."), .unit = Unit::Degrees}),
        field<&OrbitRange::around>({.key = "around", .label = Text::tr("Around"), .tooltip = Text::tr("The camera turns about the vertical through this point."), .unit = Unit::Units}),
    };
    return table;
}

const Table<Header>& headerTable() {
    static const Table<Header> table{
        field<&Header::resolution>({.key = "resolution", .label = Text::tr("Resolution"), .tooltip = Text::tr("The size of the game's window."), .unit = Unit::Pixels, .range = imageSides}),
    };
    return table;
}
// clang-format on

Text whyInvalidFog(const Fog& fog) {
    if (fog.end <= fog.start)
        return Text::tr("the fog's \"end\" (%1) must be greater than its \"start\" (%2)").arg(fog.end).arg(fog.start);
    return {};
}

const std::vector<Choice>& assetTypes() {
    static const std::vector<Choice> types{{"image", Text::tr("Image")},
                                           {"model", Text::tr("Model")},
                                           {"prefab", Text::tr("Prefab"), 2},
                                           {"font", Text::tr("Font"), 2}};
    return types;
}

} // namespace standee
