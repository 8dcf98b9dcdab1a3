#pragma once

// The public face of Standee for a C++ game. All that is declared here keeps working in every later release.
// Space, colours and keys are those of the scene format. One thread at a time may use a scene, its nodes and renderers,
// and one at a time a project.

#include <array>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace standee::runtime {

/// What every call here throws, naming the file or the node, and the cause. A call that throws has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Id = std::uint64_t;
using Vec2 = std::array<double, 2>;
using Vec3 = std::array<double, 3>;
using Vec4 = std::array<double, 4>;
/// In GLM's memory order, which is also XNA's and DirectX's.
using Matrix = std::array<double, 16>;

/// A value as the file has it, so a choice or a colour is a string. An empty one is a key that is not set.
struct Value : std::variant<std::monostate, bool, double, std::string, Vec2, Vec3, Vec4> {
    using variant::variant;
    template <std::integral Number>
        requires(!std::same_as<Number, bool>)
    Value(Number number) : variant(static_cast<double>(number)) {}
};

/// Not public.
struct World;
struct Levels;

struct Field;
class Scene;

/// A node of another level.
struct LevelReference {
    std::string level;
    Id id = 0;
    bool operator==(const LevelReference&) const = default;
};

/// A collision shape in the world. The other members mean what the keys of a shape node do.
struct PlacedShape {
    enum class Form : std::uint8_t { Box, Cylinder, Polygon, Heights };

    Form form = Form::Box;
    bool trigger = false, climbable = true;
    Vec3 size{};
    std::vector<Vec2> points;
    std::string cells;
    /// Its point (x, y, z) is at `origin + axes[0] * x + axes[1] * y + axes[2] * z`.
    Vec3 origin{};
    std::array<Vec3, 3> axes{};
};

/// A handle on a node, which is cheap to copy. When there is no such node it is false, and all but id() throw.
class Node {
public:
    struct Painting;
    /// Draws something of the game's own with OpenGL, at its place in the order. It finds the viewport and the depth
    /// test set, depth writes off and blending for premultiplied colours. It may change any state but the framebuffer,
    /// and may read the scene but not change it. The scene holds it, so it should hold no Node and no Scene.
    using Painter = std::function<void(const Painting&)>;

    Node() = default;

    explicit operator bool() const;
    bool operator==(const Node&) const = default;
    Id id() const { return m_id; }
    /// False at the top level.
    Node parent() const;
    std::vector<Node> children() const;
    /// The first descendant with this name, in document order.
    Node find(std::string_view name) const;
    std::vector<Node> findAll(std::string_view name) const;
    /// A copy of your own strings, numbers and booleans. A reference or a list is its JSON here: see field().
    std::map<std::string, Value> properties() const;
    /// One of its properties, or else the default of that field of its class.
    Field field(std::string_view name) const;
    /// The same as one of Field's types.
    template <class T>
    T field(std::string_view name) const;
    /// Changes one of its properties. An empty value removes it.
    Node setProperty(const std::string& name, const Field& value) const;
    /// The points of a path, in the world.
    std::vector<Vec3> worldPoints() const;
    /// Its own shape, or the one that its image or model gives it.
    std::optional<PlacedShape> shape() const;
    /// Its origin, with anchors as in the last frame and with no orbit.
    Vec3 worldPosition() const;
    /// The least and the greatest corner, in the world, of what it and its visible descendants draw. A billboard counts
    /// as the first camera sees it, and a clip as in the last frame. None when nothing is drawn.
    std::optional<std::array<Vec3, 2>> bounds() const;

    /// Any key of the file, such as "name", "type" or "position".
    Value get(std::string_view key) const;
    template <class T>
    T get(std::string_view key) const {
        const Value value = get(key);
        if (const T* typed = std::get_if<T>(&value))
            return *typed;
        throw Error('"' + std::string(key) + "\" is not set, or is of another type");
    }
    /// Any key but "id", "type" and "parent". An empty value sets the default.
    Node set(std::string_view key, const Value& value) const;
    /// Starts a clip from its first step at this time, in seconds.
    Node play(const std::string& clip, double time) const;
    /// Of one pass, in seconds. With no name, that of the clip that it plays.
    double clipLength(std::string_view clip = {}) const;
    /// Turns a layer on or off for this camera.
    Node showLayer(std::string_view name, bool shown) const;

    /// Adds a copy of the node and its descendants, last under the same parent.
    Node clone() const;
    /// Moves it last under that node, or last at the top of that scene. Into another level it takes its descendants and
    /// what they need; their old handles are then false, so use the result.
    Node reparent(const Node& parent, bool keepWorld = true) const;
    Node reparent(const Scene& scene, bool keepWorld = true) const;
    /// Adds a drawing, as Scene::addDrawing does, as its last child. So it has the node's transform, visibility, layer
    /// and sort group, and goes with it.
    Node attach(Painter painter = {}) const;
    /// With its descendants.
    void remove() const;

private:
    friend struct World;
    Node(std::shared_ptr<World> world, Id id) : m_world(std::move(world)), m_id(id) {}

    std::shared_ptr<World> m_world;
    Id m_id = 0;
};

/// What a painter is told. The matrices are OpenGL's.
struct Node::Painting {
    Node drawing, camera;
    Matrix world{}, view{};
    /// With the bias that lets a sprite lie on something solid.
    Matrix projection{};
    /// The frame's, in seconds.
    double time = 0;
};

/// A colour, a choice and an asset are strings. A reference to a node that is gone is a Node that is false, and a field
/// that is not set is empty.
struct Field : std::variant<std::monostate, bool, double, std::string, Node, LevelReference, std::vector<Field>> {
    using variant::variant;
    Field() = default;
    template <std::integral Number>
        requires(!std::same_as<Number, bool>)
    Field(Number number) : variant(static_cast<double>(number)) {}
};

template <class T>
T Node::field(std::string_view name) const {
    const Field value = field(name);
    if (const T* typed = std::get_if<T>(&value))
        return *typed;
    throw Error("the field \"" + std::string(name) + "\" is not set, or is of another type");
}

/// Who walks: an upright cylinder, whose position is that of its feet.
struct WalkingBody {
    double radius = 0.3;
    /// The highest step that it climbs.
    double step = 0.5;
    double height = 1;
    /// Its shapes, and its descendants', do not count.
    Node node;
};

/// The scene's `player`.
struct PlayerSettings {
    /// With the player's node.
    WalkingBody body;
    /// In units a second.
    double speed = 0;
    std::string walkClip;
    std::optional<Vec3> cameraMin, cameraMax;
};

struct MoveResult {
    Vec3 position{};
    /// The last node that was in the way. False when none was.
    Node blockedBy;
};

/// The scene's `light`. Red, green and blue are from 0 to 1, and are rounded to 255ths, as the file has them.
struct SunSettings {
    /// The way that the light travels, of any length.
    Vec3 direction{-1, -3, -2};
    Vec3 color{0.6, 0.6, 0.6}, ambient{0.4, 0.4, 0.4};
    bool shadows = false;
    bool operator==(const SunSettings&) const = default;
};

/// The scene's `fog`, with a colour like the sun's.
struct FogSettings {
    Vec3 color{200 / 255., 208 / 255., 216 / 255.};
    /// Depths along the camera's view.
    double start = 10, end = 60;
    bool operator==(const FogSettings&) const = default;
};

/// What to draw, plan or pick in.
struct Frame {
    /// In pixels. With 0, the scene's resolution.
    int width = 0, height = 0;
    /// In seconds, for clips.
    double time = 0;
    /// This camera alone.
    std::optional<Node> camera;
    /// Turns the first camera by so many degrees, about `around` or else the scene's own point.
    double orbit = 0;
    std::optional<Vec3> around;
};

/// Gl is right-handed with depth from -1 to 1, Xna the same from 0 to 1, and D3d left-handed, with every z negated.
enum class Convention : std::uint8_t { Gl, Xna, D3d };
/// Solid tests and writes depth, Sorted tests it with the bias, and Top does neither.
enum class Pass : std::uint8_t { Solid, Sorted, Top };

/// How a sprite takes light, by the format's formula.
struct QuadLight {
    /// The point in the world at which each corner is lit. Between the corners it is interpolated.
    std::array<Vec3, 4> points{};
    Vec3 normal{};
    /// A lamp behind it does not reach it, as with a model's face.
    bool surface = false;
    double glow = 0;
    Vec3 glowColor{};
};

struct Quad {
    /// Empty when the asset has no frames.
    std::string frame;
    /// The image's bottom left, bottom right, top right and top left in the world, after flips and `fill`.
    std::array<Vec3, 4> corners{};
    /// Of each corner in the picture, from its top left. Outside 0 to 1 the picture repeats.
    std::array<Vec2, 4> uvs{};
    /// The distance along the camera's view at which to test each corner: its own, unless `uprightDepth` applies.
    Vec4 depths{};
    bool additive = false;
    /// Only for a cutout.
    std::optional<double> alphaCutoff;
    double zOrder = 0;
    /// None for a sprite that keeps its colours, and has no fog.
    std::optional<QuadLight> light{};
};

struct PlacedModel {
    /// From the space of the asset's meshes.
    Matrix world{};
    /// The least and the greatest corner in the world.
    std::array<Vec3, 2> bounds{};
    bool unlit = false;
};

struct Draw {
    Id id = 0;
    Pass pass = Pass::Sorted;
    std::string asset;
    /// From 0 to 1, not premultiplied.
    Vec4 tint{};
    double layerDepth = 0;
    /// A model that has both kinds of mesh is listed twice: its translucent ones belong to the sorted pass.
    std::variant<Quad, PlacedModel> shape;
    /// Never set unless the sun has `shadows`. What is outside the view casts too, so ask for `all`.
    bool castsShadow = false;

    /// It is one of the game's own drawings. Its shape is then a model with no meshes, which has its world matrix.
    bool isDrawing() const { return asset.empty() && std::holds_alternative<PlacedModel>(shape); }
};

struct PlannedLamp {
    Id id = 0;
    Vec3 position{};
    /// Its colour times its intensity, and dimmed where it is past the limit on lamps.
    Vec3 color{};
    double range = 0;
};

struct CameraPlan {
    Node camera;
    /// x, y, width and height in pixels, from the bottom left.
    std::array<int, 4> viewport{};
    std::uint32_t cullingMask = 0, culledLayers = 0;
    Matrix view{}, projection{};
    std::optional<Vec4> clearColor;
    bool clearsDepth = false;
    /// In the sorted pass, take `depthBias[0] + w * depthBias[1]` off each clip-space z.
    Vec2 depthBias{};
    /// In drawing order.
    std::vector<Draw> draws;
    /// Those that it draws, in no set order: at most 72.
    std::vector<PlannedLamp> lamps{};
};

struct Plan {
    int width = 0, height = 0;
    /// A lit model's colour is multiplied by `ambient + lightColor * max(0, -dot(lightDirection, normal))`, plus the
    /// light of its camera's lamps.
    Vec3 lightDirection{}, lightColor{}, ambient{};
    /// In drawing order.
    std::vector<CameraPlan> cameras;
    std::optional<FogSettings> fog{};
};

struct Hit {
    Node node;
    Vec3 point{};
};

struct Texture {
    int width = 0, height = 0;
    /// Premultiplied, in rows from the top.
    std::vector<std::uint8_t> rgba;
    bool nearest = false, mipmaps = false;
    /// The alpha of its mip levels is to be raised, as the format says.
    bool keepCoverage = false;
};

/// Triangles, of which both sides are drawn. Colours are as a picture stores them, and not premultiplied.
struct Mesh {
    struct Vertex {
        std::array<float, 3> position, normal;
        std::array<float, 2> uv;
        /// With the material's colour in it.
        std::array<float, 4> color;
    };
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::optional<Texture> texture;
    std::array<Wrap, 2> wrap{};
    bool translucent = false;
    /// Only for a cutout.
    std::optional<double> alphaCutoff;
};

/// A handle on a loaded scene: its copies are the same scene. It needs no OpenGL.
class Scene {
public:
    /// Gives the bytes of a file, or nothing when there is none. The path is in UTF-8, with `/` between its parts.
    using FileReader = std::function<std::optional<std::string>(const std::string& path)>;
    struct Reloaded {
        bool changed = false;
        /// Why the files were not taken. It is given once for each version of them.
        std::string error{};
    };

    /// Takes a `.standee` file, a project file or the folder of a bundle. Of several levels it loads the first, unless
    /// the folder has a `scene.standee`.
    explicit Scene(const std::filesystem::path& path);
    /// Gets every file from `read`, which it keeps, and none from the disk.
    Scene(const std::filesystem::path& path, FileReader read);

    /// Reads the level's files again, and merges them by id with what the game has done. Handles stay valid. It counts
    /// as a use of the level's project.
    void reload() const;
    /// The same when one of the files on the disk has changed. It may be called in every frame, and does not throw for
    /// a file that is broken: the level then runs on as it was.
    Reloaded reloadIfChanged() const;

    const std::vector<std::string>& warnings() const;
    std::array<int, 2> resolution() const;

    /// In document order.
    std::vector<Node> nodes() const;
    Node find(Id id) const;
    /// Searches for the first with this name, so keep the result.
    Node find(std::string_view name) const;
    std::vector<Node> findAll(std::string_view name) const;
    /// Adds a "group", "sprite", "model", "camera", "shape" or "light", last under its parent.
    Node spawn(std::string_view type, const std::optional<Node>& parent = {}) const;
    /// The names that spawnPrefab takes.
    std::vector<std::string> prefabs() const;
    /// Adds a group that is named after the prefab, last under its parent, with copies of the prefab's nodes under it.
    Node spawnPrefab(std::string_view name, const std::optional<Node>& parent = {}) const;
    /// Adds a drawing: an empty sprite in whose place a Renderer calls the painter, and which plan() lists. Move, hide,
    /// copy and remove it as any node.
    Node addDrawing(std::string_view layer, int order = 0, Node::Painter painter = {}) const;
    /// The nodes whose clip does not loop and has ended by this time, by ascending id. Each is given once for each
    /// play.
    std::vector<Node> endedClips(double time) const;

    /// In document order.
    std::vector<Node> nodesOfClass(std::string_view name) const;
    /// None when the scene has none, or its node is gone.
    std::optional<PlayerSettings> player() const;
    /// Things walk in XY, and heights do not count.
    bool topDown() const;
    /// Where a body, by default the player's, ends that walks along the ground by `delta`: up steps and ramps, down any
    /// drop, and sliding along what is solid. It moves no node.
    MoveResult move(const Vec3& from, const Vec3& delta, const std::optional<WalkingBody>& body = {}) const;
    /// The highest top at the point that can be stood on, and that is no higher than `ceiling`. None where there is no
    /// such shape, and in a top-down scene.
    std::optional<double> groundHeightAt(double x, double z,
                                         double ceiling = std::numeric_limits<double>::infinity()) const;
    /// The nodes whose triggers a body, by default the player's, touches there, by ascending id. With a radius and a
    /// height of 0 it is a point.
    std::vector<Node> triggersAt(const Vec3& position, const std::optional<WalkingBody>& body = {}) const;

    SunSettings sun() const;
    /// None when the scene has no fog.
    std::optional<FogSettings> fog() const;
    /// These two may be called in every frame, as may set() on a lamp.
    void setSun(const SunSettings& sun) const;
    void setFog(const std::optional<FogSettings>& fog) const;

    /// What is drawn at a pixel, which counts from the top left. Front to back.
    std::vector<Hit> pick(double x, double y, const Frame& frame = {}) const;

    /// For an engine with its own renderer. What is outside the view is listed only with `all`.
    Plan plan(const Frame& frame = {}, Convention convention = Convention::Gl, bool all = false) const;
    /// The picture of a quad. Each call makes a copy, so upload it once.
    Texture texture(const std::string& asset, const std::string& frame = {}) const;
    std::vector<Mesh> meshes(const std::string& asset) const;

private:
    friend class Node;
    friend class Project;
    friend class Renderer;
    explicit Scene(std::shared_ptr<World> world) : m_world(std::move(world)) {}

    std::shared_ptr<World> m_world;
};

/// A handle on the levels of a game, which share their images and models.
class Project {
public:
    /// Takes a project file or the folder of a bundle. A `.standee` file is a project of one level. None is loaded yet.
    explicit Project(const std::filesystem::path& path);
    /// Gets every file from `read`, which it and its levels keep.
    Project(const std::filesystem::path& path, Scene::FileReader read);

    /// Their names in UTF-8, in the project's order.
    std::vector<std::string> levels() const;
    /// Gives a new scene at each call, as its file has it. Images and models that are loaded already are reused.
    Scene loadLevel(std::string_view name) const;

private:
    std::shared_ptr<const Levels> m_levels;
};

/// Draws a scene with OpenGL 3.3. The same context must be current for its creation, its use and its destruction.
class Renderer {
public:
    explicit Renderer(const Scene& scene);
    ~Renderer();

    /// Draws this scene from now on. Among the levels of one project, what has been uploaded stays.
    void setScene(const Scene& scene);

    /// Draws every camera over black, or the frame's one camera over what is there, into the bound framebuffer, which
    /// needs a depth buffer. The context's state is left as it was.
    void draw(const Frame& frame = {});

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace standee::runtime
