#include "core/base/Limits.h"
#include "core/property/Field.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"

#include <array>

namespace standee {
using namespace fields;
namespace {

Table<Node> section(Section heading, Table<Node> rows) {
    for (auto& row : rows)
        row.section = heading;
    return rows;
}

Table<Node> join(std::initializer_list<Table<Node>> parts) {
    Table<Node> table;
    for (const auto& part : parts)
        table.insert(table.end(), part.begin(), part.end());
    return table;
}

const Sprite& sprite(const Node& node) {
    return Access<Sprite>::read(node);
}

const Camera& camera(const Node& node) {
    return Access<Camera>::read(node);
}

bool isBillboard(const Node& node) {
    return sprite(node).isBillboard();
}

bool hasScale(const Node& node) {
    return traitsOf(node).scales;
}

bool canBeSortGroup(const Node& node) {
    return !node.as<Camera>();
}

bool takesPlaceInOrder(const Node& node) {
    return node.sortGroup || traitsOf(node).draws;
}

std::vector<Choice> facings() {
    return {{"fixed", Text::tr("Fixed")},
            {"screen", Text::tr("Screen")},
            {"camera", Text::tr("Camera")},
            {"upright", Text::tr("Upright")},
            {"uprightCamera", Text::tr("Upright to camera")}};
}

// clang-format off
Table<Node> identityRows() {
    constexpr Range ids{1, static_cast<double>(limits::nodeId)};
    return {
        field<&Node::id>({.key = "id", .label = Text::tr("Id"), .tooltip = Text::tr("The number by which the file and the game know this node."),
            .range = ids, .role = Role::Internal, .required = true}),
        field<&NodeDetails::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The game can find the node by this name.")}),
        field<&NodeDetails::className>({.key = "class", .label = Text::tr("Class"), .tooltip = Text::tr("The name of the class that says which properties the node has."),
            .role = Role::Internal, .since = 2}),
        field<&Node::parent>({.key = "parent", .label = Text::tr("Parent"), .tooltip = Text::tr("The id of the node whose transform this one follows."),
            .range = ids, .role = Role::Internal}),
        field<&Node::layer>({.key = "layer", .label = Text::tr("Layer"),
            .tooltip = Text::tr("Decides which cameras see the node and when it is drawn. Without one, it is on its parent's layer."),
            .range = Range{0, limits::layers - 1}, .role = Role::Layer}),
        field<&Node::visible>({.key = "visible", .label = Text::tr("Visible"), .tooltip = Text::tr("Off hides the node and all below it in the game.")}),
    };
}

Table<Node> transformRows() {
    return section(Section::Transform, {
        field<&NodeDetails::anchor>({.key = "anchor", .label = Text::tr("Anchor"),
            .tooltip = Text::tr("On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner."),
            .unit = Unit::Fraction, .role = Role::Anchor}),
        field<&Node::position>({.key = "position", .label = Text::tr("Position"), .tooltip = Text::tr("Relative to the parent. +Y is up."), .unit = Unit::Units}),
        field<&Node::rotation>({.key = "rotation", .label = Text::tr("Rotation"), .tooltip = Text::tr("About Z first, then X, then Y."), .unit = Unit::Degrees}),
        field<&Node::scale>({.key = "scale", .label = Text::tr("Scale"), .tooltip = Text::tr("Along the node's own axes. Children are scaled too.")}).when(hasScale),
    });
}

Table<Node> sortingRows() {
    return section(Section::Sorting, {
        field<&Node::order>({.key = "order", .label = Text::tr("Order"),
            .tooltip = Text::tr("Within a layer a higher order is drawn later, whatever the distance.")}).when(takesPlaceInOrder),
        field<&Node::sortOffset>({.key = "sortOffset", .label = Text::tr("Sort offset"),
            .tooltip = Text::tr("Sorts the node as if it stood this much nearer."), .unit = Unit::Units}).when(takesPlaceInOrder),
        field<&Node::sortGroup>({.key = "sortGroup", .label = Text::tr("Sort group"),
            .tooltip = Text::tr("Sorts the node and its descendants on the same layer as one item.")}).when(canBeSortGroup),
    });
}

Table<Node> shadowRows() {
    return section(Section::Light, {
        field<&NodeDetails::shadow>({.key = "shadow", .label = Text::tr("Casts a shadow"),
            .tooltip = Text::tr("Off exempts a sprite or a model from casting a shadow. On any other node, it exempts all that is below."), .since = 2})
            .when([](const Node& node) { return !node.as<Camera>() && !node.as<Lamp>() && !node.as<CollisionShape>(); }),
    });
}

Table<Node> spriteLightRows() {
    constexpr auto canBeLit = [](const Node& node) { return !sprite(node).unlit && sprite(node).blend != Blend::Add; };
    return section(Section::Light, {
        field<&Sprite::unlit>({.key = "unlit", .label = Text::tr("Unlit"), .tooltip = Text::tr("Shows the colours as they are, without the scene's light."), .since = 2})
            .when([](const Node& node) { return sprite(node).blend != Blend::Add; }),
        field<&Sprite::glow>({.key = "glow", .label = Text::tr("Glow"),
            .tooltip = Text::tr("Texels that differ from the glow colour by less than this stay bright in the dark, as a window does. With 0, none does."),
            .unit = Unit::Fraction, .range = zeroToOne, .since = 2}).when(canBeLit),
        field<&Sprite::glowColor>({.key = "glowColor", .label = Text::tr("Glow colour"), .tooltip = Text::tr("The colour, in the image, of the part that glows."), .since = 2})
            .when([](const Node& node) { return sprite(node).glow > 0; }),
        field<&Sprite::surface>({.key = "surface", .label = Text::tr("Surface"),
            .tooltip = Text::tr("A fixed sprite is lit as a model's face is, on any layer. The bake sets this on a terrain's animated cells."), .role = Role::Internal, .since = 2}),
    });
}

Table<Node> lampRows() {
    return {
        field<&Lamp::color>({.key = "color", .label = Text::tr("Colour"), .tooltip = Text::tr("The colour of the light.")}),
        field<&Lamp::intensity>({.key = "intensity", .label = Text::tr("Intensity"), .tooltip = Text::tr("Multiplies the colour."), .range = Range{0, 1000}}),
        field<&Lamp::range>({.key = "range", .label = Text::tr("Range"), .tooltip = Text::tr("The distance at which the light has faded to nothing."), .unit = Unit::Units, .range = positive}),
    };
}

Table<Node> auditRows() {
    return {
        field<&NodeDetails::intended>({.key = "intended", .label = Text::tr("Intended"),
            .tooltip = Text::tr("The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it."),
            .role = Role::Internal}),
    };
}

Table<Node> spriteSourceRows() {
    constexpr auto hasAsset = [](const Node& node) { return !node.asset().empty(); };
    return section(Section::Image, {
        field<&Sprite::asset>({.key = "asset", .label = Text::tr("Image"), .tooltip = Text::tr("With no image, the sprite is a plain rectangle of its tint."), .role = Role::Asset}),
        field<&Sprite::frame>({.key = "frame", .label = Text::tr("Frame"), .tooltip = Text::tr("The frame of the sheet to show, unless a clip plays."), .role = Role::Frame}).when(hasAsset),
        field<&Sprite::clip>({.key = "clip", .label = Text::tr("Clip"), .tooltip = Text::tr("The animation to play."), .role = Role::Clip}).when(hasAsset),
    });
}

Table<Node> spriteImageRows() {
    return section(Section::Image, {
        field<&Sprite::size>({.key = "size", .label = Text::tr("Size"),
            .tooltip = Text::tr("Width and height. Without them, the frame's texels divided by the image's pixels per unit."), .unit = Unit::Units, .range = notNegative}),
        field<&Sprite::pivot>({.key = "pivot", .label = Text::tr("Pivot"),
            .tooltip = Text::tr("The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet."), .unit = Unit::Fraction}),
        field<&Sprite::offset>({.key = "offset", .label = Text::tr("Offset"), .tooltip = Text::tr("Shifts the image within its own plane, so the shift turns with a billboard."), .unit = Unit::Units}),
        field<&Sprite::flipX>({.key = "flipX", .label = Text::tr("Flip X"), .tooltip = Text::tr("Mirrors left and right about the pivot.")}),
        field<&Sprite::flipY>({.key = "flipY", .label = Text::tr("Flip Y"), .tooltip = Text::tr("Mirrors top and bottom about the pivot.")}),
        field<&Sprite::fill>({.key = "fill", .label = Text::tr("Fill"), .tooltip = Text::tr("Keeps this much of the image from the left, for bars."), .unit = Unit::Fraction, .range = zeroToOne}),
        field<&Sprite::repeat>({.key = "repeat", .label = Text::tr("Repeat"), .tooltip = Text::tr("How many times the image tiles across the sprite."), .range = positive})
            .when([](const Node& node) { return !node.asset().empty(); }),
        field<&Sprite::tint>({.key = "tint", .label = Text::tr("Tint"), .tooltip = Text::tr("Multiplies the image's colour and opacity.")}),
        field<&Sprite::blend>({.key = "blend", .label = Text::tr("Blend"),
            .tooltip = Text::tr("Alpha covers what is behind, Additive brightens it, and Cutout is either opaque or absent."),
            .choices = {{"alpha", Text::tr("Alpha")}, {"add", Text::tr("Additive")}, {"cutout", Text::tr("Cutout")}}}),
        field<&Sprite::alphaCutoff>({.key = "alphaCutoff", .label = Text::tr("Alpha cutoff"), .tooltip = Text::tr("Pixels less opaque than this are dropped."),
            .unit = Unit::Fraction, .range = zeroToOne}).when([](const Node& node) { return sprite(node).blend == Blend::Cutout; }),
    });
}

Table<Node> billboardRows() {
    return section(Section::Billboard, {
        field<&Sprite::facing>({.key = "facing", .label = Text::tr("Facing"),
            .tooltip = Text::tr("Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y."),
            .choices = facings()}),
        field<&Sprite::tilt>({.key = "tilt", .label = Text::tr("Tilt"), .tooltip = Text::tr("How far an upright billboard may lean to face a camera above or below it."),
            .unit = Unit::Degrees, .range = Range{0, 90}}).when([](const Node& node) { return sprite(node).isUpright(); }),
        field<&Sprite::roll>({.key = "roll", .label = Text::tr("Roll"), .tooltip = Text::tr("Turns a billboard counter-clockwise in its own plane."), .unit = Unit::Degrees}).when(isBillboard),
        field<&Sprite::constantSize>({.key = "constantSize", .label = Text::tr("Constant size"), .tooltip = Text::tr("The billboard's size counts screen pixels, at any distance.")}).when(isBillboard),
        field<&Sprite::uprightDepth>({.key = "uprightDepth", .label = Text::tr("Upright depth"), .tooltip = Text::tr("Keeps a leaning billboard from sinking into the wall behind it.")}).when(isBillboard),
    });
}

Table<Node> spriteSortingRows() {
    return section(Section::Sorting, {
        field<&Sprite::onTop>({.key = "onTop", .label = Text::tr("On top"), .tooltip = Text::tr("Drawn last, through anything in front of it.")}),
        field<&Sprite::sortPoint>({.key = "sortPoint", .label = Text::tr("Sort point"), .tooltip = Text::tr("The height in the image by which the sprite is sorted."),
            .choices = {{"pivot", Text::tr("Pivot")}, {"heel", Text::tr("Heel")}, {"middle", Text::tr("Middle")}}})
            .when([](const Node& node) { return !sprite(node).isSizedInPixels(); }),
        field<&Sprite::heel>({.key = "heel", .label = Text::tr("Heel"), .tooltip = Text::tr("Texels from the bottom of the image to where it touches the ground."), .unit = Unit::Pixels})
            .when([](const Node& node) { return sprite(node).sortPoint == SortPoint::Heel && !sprite(node).isSizedInPixels(); }),
    });
}

Table<Node> modelSourceRows() {
    return {field<&Model::asset>({.key = "asset", .label = Text::tr("Model"), .tooltip = Text::tr("The model to show."), .role = Role::Asset})};
}

Table<Node> modelRows() {
    return {
        field<&Model::tint>({.key = "tint", .label = Text::tr("Tint"), .tooltip = Text::tr("Multiplies the model's colours. Its alpha fades only the parts whose material is translucent.")}),
        field<&Model::unlit>({.key = "unlit", .label = Text::tr("Unlit"), .tooltip = Text::tr("Shows the colours as they are, without the scene's light.")}),
    };
}

Table<Node> instanceRows() {
    return {field<&Instance::asset>({.key = "asset", .label = Text::tr("Prefab"), .tooltip = Text::tr("The prefab of which this is a copy."), .role = Role::Asset, .required = true})};
}

Table<Node> terrainRows() {
    constexpr auto hasHeights = [](const Node& node) { return !node.as<Terrain>()->flat; };
    constexpr Range lengths{1e-6, 1e6};
    return {
        field<&Terrain::cell>({.key = "cell", .label = Text::tr("Cell size"), .tooltip = Text::tr("The side of one cell."), .unit = Unit::Units, .range = lengths}),
        field<&Terrain::step>({.key = "step", .label = Text::tr("Height step"), .tooltip = Text::tr("Every height is a whole number of these."), .unit = Unit::Units, .range = lengths}).when(hasHeights),
        field<&Terrain::flat>({.key = "flat", .label = Text::tr("Flat"), .tooltip = Text::tr("For 2D maps. The terrain has no heights, and is sorted among the sprites, so that a roof can cover them.")}),
        field<&Terrain::unlit>({.key = "unlit", .label = Text::tr("Unlit"), .tooltip = Text::tr("Shows the colours as they are, without the scene's light.")}),
    };
}

Table<Node> pathRows() {
    constexpr auto hasArt = [](const Node& node) { return !node.asset().empty(); };
    return {
        field<&Path::points>({.key = "points", .label = Text::tr("Points"), .tooltip = Text::tr("The points that the path runs through, in the node's own space."), .unit = Unit::Units, .role = Role::Internal}),
        field<&Path::closed>({.key = "closed", .label = Text::tr("Closed"), .tooltip = Text::tr("Joins the last point to the first.")}),
        field<&Path::asset>({.key = "asset", .label = Text::tr("Art"), .tooltip = Text::tr("The image, model or prefab that stands along the path."), .role = Role::Asset}),
        field<&Path::frame>({.key = "frame", .label = Text::tr("Frame"), .tooltip = Text::tr("The frame of the sheet to show, unless a clip plays."), .role = Role::Frame}).when(hasArt),
        field<&Path::clip>({.key = "clip", .label = Text::tr("Clip"), .tooltip = Text::tr("The animation to play."), .role = Role::Clip}).when(hasArt),
        field<&Path::arrangement>({.key = "arrangement", .label = Text::tr("Arrangement"),
            .tooltip = Text::tr("Joined stretches the art to meet end to end, as in a fence. Copies sets it out at a spacing, as in an avenue. Ribbon joins it in the XY plane, for a top-down map."),
            .choices = {{"joined", Text::tr("Joined")}, {"copies", Text::tr("Copies")}, {"ribbon", Text::tr("Ribbon")}}}).when(hasArt),
        field<&Path::spacing>({.key = "spacing", .label = Text::tr("Spacing"),
            .tooltip = Text::tr("About how far it is from one piece of art to the next. Without it, an image's width, or else 1."), .unit = Unit::Units, .range = Range{1e-3, 1e15}}).when(hasArt),
        field<&Path::artScale>({.key = "artScale", .label = Text::tr("Art scale"), .tooltip = Text::tr("Scales each piece of art, and not the path."), .range = positive}).when(hasArt),
        field<&Path::facing>({.key = "facing", .label = Text::tr("Facing"), .tooltip = Text::tr("The facing of the copies of an image. Fixed turns them along the path."), .choices = facings()})
            .when([](const Node& node) { return !node.asset().empty() && node.as<Path>()->arrangement == Arrangement::Copies; }),
        field<&Path::tint>({.key = "tint", .label = Text::tr("Tint"), .tooltip = Text::tr("Multiplies the colours of an image or a model.")}).when(hasArt),
        field<&Path::followGround>({.key = "followGround", .label = Text::tr("Follow the ground"), .tooltip = Text::tr("Stands the art on the terrain that is above or below the path.")}).when(hasArt),
        field<&Path::solid>({.key = "solid", .label = Text::tr("Solid"), .tooltip = Text::tr("Joined art stops the player, as a fence does.")})
            .when([](const Node& node) { return !node.asset().empty() && node.as<Path>()->arrangement != Arrangement::Copies; }),
    };
}

Table<Node> shapeRows() {
    return {
        field<&CollisionShape::form>({.key = "form", .label = Text::tr("Form"), .tooltip = Text::tr("The outline on the ground. Only the bake of a terrain makes Heights."),
            .choices = {{"box", Text::tr("Box")}, {"cylinder", Text::tr("Cylinder")}, {"polygon", Text::tr("Polygon")}, {"heights", Text::tr("Heights")}}}),
        field<&CollisionShape::role>({.key = "role", .label = Text::tr("Role"), .tooltip = Text::tr("A solid stops the player. A trigger tells the game when the player is in it."),
            .choices = {{"solid", Text::tr("Solid")}, {"trigger", Text::tr("Trigger")}}}),
        field<&CollisionShape::size>({.key = "size", .label = Text::tr("Size"), .tooltip = Text::tr("Width, height and depth. Of a polygon, only the height counts."), .unit = Unit::Units, .range = notNegative}),
        field<&CollisionShape::points>({.key = "points", .label = Text::tr("Points"), .tooltip = Text::tr("A polygon's corners, each as x and z."), .unit = Unit::Units, .role = Role::Internal}),
        field<&CollisionShape::climbable>({.key = "climbable", .label = Text::tr("Climbable"), .tooltip = Text::tr("The player can stand on top. Off stops it however low the shape is, as water does.")})
            .when([](const Node& node) { return node.as<CollisionShape>()->role == ShapeRole::Solid; }),
        field<&CollisionShape::cells>({.key = "cells", .label = Text::tr("Cells"), .tooltip = Text::tr("For Heights: the heights of 16 × 16 cells, with - for one that does not exist."), .role = Role::Internal}),
    };
}

const TextBlock& textBlock(const Node& node) {
    return Access<TextBlock>::read(node);
}

/// A key that means for a text what it does for a sprite.
PropertyInfo likeSprites(std::string_view key) {
    static const Table<Node> rows = join({spriteImageRows(), billboardRows(), spriteSortingRows()});
    return *findProperty(rows, key);
}

Table<Node> textRows() {
    return {
        field<&TextBlock::text>({.key = "text", .label = Text::tr("Text"), .tooltip = Text::tr("The words, which the game can change."), .role = Role::Paragraph}),
        field<&TextBlock::font>({.key = "font", .label = Text::tr("Font"), .tooltip = Text::tr("A font asset. Without one, the built-in font."), .role = Role::Asset}),
        field<&TextBlock::height>({.key = "height", .label = Text::tr("Height"), .tooltip = Text::tr("The height of one line."), .unit = Unit::Units, .range = positive}),
        field<&TextBlock::tint>({.key = "tint", .label = Text::tr("Colour"), .tooltip = Text::tr("The colour of the letters.")}),
        field<&TextBlock::align>({.key = "align", .label = Text::tr("Alignment"), .tooltip = Text::tr("Which part of each line is at the node's position."),
            .choices = {{"center", Text::tr("Centre")}, {"left", Text::tr("Left")}, {"right", Text::tr("Right")}}}),
        field<&TextBlock::verticalAlign>({.key = "verticalAlign", .label = Text::tr("Vertical alignment"), .tooltip = Text::tr("Which part of the whole text is at the node's position."),
            .choices = {{"bottom", Text::tr("Bottom")}, {"middle", Text::tr("Middle")}, {"top", Text::tr("Top")}}}),
        field<&TextBlock::width>({.key = "width", .label = Text::tr("Wrap at"), .tooltip = Text::tr("Longer lines are wrapped. With 0, none is."), .unit = Unit::Units, .range = notNegative}),
        field<&TextBlock::lineSpacing>({.key = "lineSpacing", .label = Text::tr("Line spacing"), .tooltip = Text::tr("From one line to the next, in lines."), .range = positive}),
        field<&TextBlock::outline>({.key = "outline", .label = Text::tr("Outline"), .tooltip = Text::tr("The width of the line around the letters, as a share of the height."), .unit = Unit::Fraction, .range = Range{0, 0.5}}),
        field<&TextBlock::outlineColor>({.key = "outlineColor", .label = Text::tr("Outline colour"), .tooltip = Text::tr("The colour of the line around the letters.")})
            .when([](const Node& node) { return textBlock(node).outline > 0; }),
        field<&TextBlock::characters>({.key = "characters", .label = Text::tr("More characters"), .tooltip = Text::tr("What the game may show here besides the characters that the scene uses.")}),
        field<&TextBlock::atlas>({.key = "atlas", .label = Text::tr("Glyphs"), .tooltip = Text::tr("In a bundle: the image that holds the glyphs."), .role = Role::Internal}),
    };
}

Table<Node> textPlacementRows() {
    constexpr auto facesCamera = [](const Node& node) { return textBlock(node).isBillboard(); };
    return {
        field<&TextBlock::facing>(likeSprites("facing")),
        field<&TextBlock::tilt>(likeSprites("tilt"))
            .when([](const Node& node) { return textBlock(node).facing == Facing::Upright || textBlock(node).facing == Facing::UprightCamera; }),
        field<&TextBlock::roll>(likeSprites("roll")).when(facesCamera),
        field<&TextBlock::constantSize>(likeSprites("constantSize")).when(facesCamera),
        field<&TextBlock::uprightDepth>(likeSprites("uprightDepth")).when(facesCamera),
        field<&TextBlock::offset>(likeSprites("offset")),
        field<&TextBlock::onTop>(likeSprites("onTop")),
    };
}

Table<Node> textLightRows() {
    return section(Section::Light, {field<&TextBlock::unlit>(*findProperty(spriteLightRows(), "unlit"))});
}

Table<Node> lensRows() {
    return section(Section::Lens, {
        field<&Camera::projection>({.key = "projection", .label = Text::tr("Projection"), .tooltip = Text::tr("Under an orthographic camera, things keep their size at any distance."),
            .choices = {{"perspective", Text::tr("Perspective")}, {"orthographic", Text::tr("Orthographic")}}}),
        field<&Camera::fov>({.key = "fov", .label = Text::tr("Field of view"), .tooltip = Text::tr("The angle from the bottom of the view to its top."),
            .unit = Unit::Degrees, .range = Range{0, 180, true}}).when([](const Node& node) { return !camera(node).isOrthographic(); }),
        field<&Camera::sizing>({.key = "sizing", .label = Text::tr("Sizing"), .tooltip = Text::tr("Whether a larger window magnifies the view (Height) or shows more (Pixels)."),
            .choices = {{"height", Text::tr("Height")}, {"pixels", Text::tr("Pixels")}}}).when([](const Node& node) { return camera(node).isOrthographic(); }),
        field<&Camera::height>({.key = "height", .label = Text::tr("Height"), .tooltip = Text::tr("The full height of the view."), .unit = Unit::Units, .range = positive})
            .when([](const Node& node) { return camera(node).isOrthographic() && camera(node).sizing == Sizing::Height; }),
        field<&Camera::unitsPerPixel>({.key = "unitsPerPixel", .label = Text::tr("Units per pixel"), .tooltip = Text::tr("How much of the world one screen pixel covers."), .range = positive})
            .when([](const Node& node) { return camera(node).isOrthographic() && camera(node).sizing == Sizing::Pixels; }),
        field<&Camera::snap>({.key = "snap", .label = Text::tr("Snap to pixels"), .tooltip = Text::tr("Draws the camera and its sprites at whole pixels, so that pixel art does not shimmer as it scrolls."), .since = 2})
            .when([](const Node& node) { return camera(node).isOrthographic(); }),
        field<&Camera::nearPlane>({.key = "near", .label = Text::tr("Near"), .tooltip = Text::tr("Nothing nearer is drawn. It may be 0 or less only when orthographic."), .unit = Unit::Units}),
        field<&Camera::farPlane>({.key = "far", .label = Text::tr("Far"), .tooltip = Text::tr("Nothing farther is drawn."), .unit = Unit::Units}),
    });
}

Table<Node> outputRows() {
    return section(Section::Output, {
        field<&Camera::priority>({.key = "priority", .label = Text::tr("Priority"), .tooltip = Text::tr("A camera with a higher priority draws later, over the others.")}),
        field<&Camera::clear>({.key = "clear", .label = Text::tr("Clear"), .tooltip = Text::tr("What the camera wipes before it draws. A HUD camera clears only depth."),
            .choices = {{"color", Text::tr("Colour and depth")}, {"depth", Text::tr("Depth only")}, {"none", Text::tr("Nothing")}}}),
        field<&Camera::background>({.key = "background", .label = Text::tr("Background"), .tooltip = Text::tr("The colour that fills the viewport.")})
            .when([](const Node& node) { return camera(node).clear == Clear::Color; }),
        field<&Camera::cullingMask>({.key = "cullingMask", .label = Text::tr("Culling mask"), .tooltip = Text::tr("The layers that this camera draws."),
            .range = Range{std::numeric_limits<int32_t>::min(), allLayers}, .role = Role::Mask}),
        field<&Camera::viewport>({.key = "viewport", .label = Text::tr("Viewport"), .tooltip = Text::tr("The part of the frame to draw in: left, bottom, width and height."),
            .unit = Unit::Fraction, .range = Range{-16, 16}}),
    });
}
// clang-format on

} // namespace

const Table<Node>& nodeTable(NodeType type) {
    static const std::array tables{
        join({identityRows(), transformRows(), sortingRows(), shadowRows()}),
        join({identityRows(), spriteSourceRows(), transformRows(), spriteImageRows(), billboardRows(),
              spriteSortingRows(), sortingRows(), spriteLightRows(), shadowRows(), auditRows()}),
        join({identityRows(), modelSourceRows(), transformRows(), modelRows(), sortingRows(), shadowRows(),
              auditRows()}),
        join({identityRows(), transformRows(), lensRows(), outputRows(), sortingRows(), shadowRows()}),
        join({identityRows(), instanceRows(), transformRows(), sortingRows(), shadowRows()}),
        join({identityRows(), transformRows(), terrainRows(), sortingRows(), shadowRows(), auditRows()}),
        join({identityRows(), transformRows(), pathRows(), sortingRows(), shadowRows(), auditRows()}),
        join({identityRows(), transformRows(), shapeRows(), sortingRows(), shadowRows(), auditRows()}),
        join({identityRows(), textRows(), transformRows(), textPlacementRows(), sortingRows(), textLightRows(),
              shadowRows(), auditRows()}),
        join({identityRows(), lampRows(), transformRows(), sortingRows(), shadowRows(), auditRows()}),
    };
    static_assert(std::tuple_size_v<decltype(tables)> == std::variant_size_v<Payload>,
                  "each kind of node needs a table");
    return tables.at(static_cast<size_t>(type));
}

std::vector<const PropertyInfo*> partProperties(std::string_view key) {
    std::vector<const PropertyInfo*> found;
    for (size_t index = 0; index < nodeTypes().size(); ++index)
        if (const auto type = static_cast<NodeType>(index); type != NodeType::Camera)
            if (const auto* property = findProperty(nodeTable(type), key))
                found.push_back(property);
    return found;
}

const PropertyInfo* findPartProperty(std::string_view key, const Value& value) {
    for (const PropertyInfo* property : partProperties(key))
        if (property->holdsKindOf(value))
            return property;
    return nullptr;
}

const std::vector<Choice>& nodeTypes() {
    static const auto types = [] {
        const std::array all{Choice{"group", Text::tr("Group")},          Choice{"sprite", Text::tr("Sprite")},
                             Choice{"model", Text::tr("Model")},          Choice{"camera", Text::tr("Camera")},
                             Choice{"instance", Text::tr("Instance"), 2}, Choice{"terrain", Text::tr("Terrain"), 2},
                             Choice{"path", Text::tr("Path"), 2},         Choice{"shape", Text::tr("Shape"), 2},
                             Choice{"text", Text::tr("Text"), 2},         Choice{"light", Text::tr("Lamp"), 2}};
        static_assert(std::tuple_size_v<decltype(all)> == std::variant_size_v<Payload>,
                      "each kind of node needs a name");
        return std::vector(all.begin(), all.end());
    }();
    return types;
}

Text sectionTitle(Section section) {
    const std::array titles{Text(),           Text::tr("Transform"), Text::tr("Billboard"),  Text::tr("Image"),
                            Text::tr("Lens"), Text::tr("Output"),    Text::tr("Draw order"), Text::tr("Light")};
    return titles.at(static_cast<size_t>(section));
}

Text whyInvalidDepthRange(const Camera& camera) {
    if (!camera.isOrthographic() && camera.nearPlane <= 0)
        return Text::tr("\"near\" must be above 0 on a perspective camera, not %1").arg(camera.nearPlane);
    if (camera.farPlane <= camera.nearPlane)
        return Text::tr("\"far\" (%1) must be greater than \"near\" (%2)").arg(camera.farPlane).arg(camera.nearPlane);
    return {};
}

} // namespace standee
