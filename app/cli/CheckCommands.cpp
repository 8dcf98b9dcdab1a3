#include "app/cli/Commands.h"
#include "app/cli/FrameOptions.h"
#include "core/bake/SourceMention.h"
#include "core/base/Files.h"
#include "core/format/JsonText.h"
#include "core/format/ProjectFile.h"
#include "core/property/Tables.h"
#include "render/check/Audit.h"
#include "render/check/Explain.h"

namespace standee {
namespace {

constexpr double minimumStep = 0.01;

std::string translated(const Text& text) {
    return toQt(text).toStdString();
}

std::string idText(NodeId id) {
    return std::to_string(id);
}

void printList(std::string_view key, const auto& items, const auto& toJson) {
    printResult(JsonObjectText().raw(key, jsonList(items, toJson)).finish());
}

/// Adds `source` for a node that is not in the file.
JsonObjectText& addSource(JsonObjectText& object, const SceneTree& scene, NodeId id) {
    const std::optional<NodeId> source = sourceIdOf(scene, id);
    return source ? object.raw("source", idText(*source)) : object;
}

/// Adds `terrain` with `cell`, `wall` and `row`, and `path`, where they apply.
JsonObjectText& addOrigin(JsonObjectText& object, const Origin& origin) {
    if (origin.terrain != 0)
        object.raw("terrain", idText(origin.terrain));
    if (const std::optional<TerrainSpot>& spot = origin.spot) {
        object.add("cell", Vec2(spot->cell));
        const std::vector<Choice>& sides = findProperty(wallPaintTable(), "side")->choices;
        if (spot->wall)
            object.add("wall", std::string(sides.at(static_cast<size_t>(*spot->wall)).key))
                .raw("row", std::to_string(spot->row));
    }
    return origin.path != 0 ? object.raw("path", idText(origin.path)) : object;
}

std::string lightJson(const SceneTree& scene, const ExplainedLight& light) {
    const auto rounded = [](const auto& amount) { return glm::round(amount * 1e4) / 1e4; };
    const auto lampJson = [&](const LampShare& lamp) {
        JsonObjectText share;
        return addSource(share.raw("id", idText(lamp.node)), scene, lamp.node)
            .add("light", rounded(lamp.light))
            .finish();
    };
    JsonObjectText object;
    object.add("lit", light.isLit);
    if (light.isLit)
        object.add("total", rounded(light.total))
            .add("ambient", rounded(light.ambient))
            .add("sun", rounded(light.sun))
            .raw("lamps", jsonList(light.lamps, lampJson))
            .add("glow", rounded(light.glow))
            .add("fog", rounded(light.fog));
    if (light.shadedBy != 0) {
        JsonObjectText caster;
        object.raw("shadedBy", addSource(caster.raw("id", idText(light.shadedBy)), scene, light.shadedBy).finish());
    }
    const auto reasonJson = [](const Text& reason) { return jsonString(translated(reason)); };
    return object.raw("reasons", jsonList(light.reasons, reasonJson)).finish();
}

Text mentionOfHit(const SceneTree& scene, const ExplainedHit& hit) {
    const Text owner = mentionWithSource(scene, scene[ownerOf(scene, scene.slotOf(hit.node))].id);
    return hit.origin.spot ? Text::tr("%1, %2").arg(owner).arg(describeSpot(*hit.origin.spot)) : owner;
}

Exit printPixelExplanation(const QCommandLineParser& parser, Stage& stage, const FrameRequest& request,
                           const Vec2& corner) {
    const FramePlan frame = planFrame(stage, request);
    if (corner.x < 0 || corner.y < 0 || corner.x >= frame.size.x || corner.y >= frame.size.y)
        return usageError(Text::tr("the pixel %1 is outside the frame, which is %2 × %3")
                              .arg(toText(parser.value("pixel")))
                              .arg(frame.size.x)
                              .arg(frame.size.y));
    const Vec2 pixel = glm::floor(corner) + 0.5;
    const std::vector<ExplainedHit> hits = explainPixel(stage, frame, pixel);
    if (parser.isSet("json")) {
        printList("hits", hits, [&stage](const ExplainedHit& hit) {
            JsonObjectText object;
            addSource(object.raw("id", idText(hit.node)), stage.scene(), hit.node).raw("camera", idText(hit.camera));
            addOrigin(object, hit.origin).add("reason", translated(hit.reason));
            if (hit.light)
                object.raw("light", lightJson(stage.scene(), *hit.light));
            return object.finish();
        });
        return Exit::Done;
    }
    if (hits.empty())
        printResult(translated(Text::tr("%1.").arg(explainBackground(stage, frame, pixel))));
    for (const ExplainedHit& hit : hits) {
        printResult(translated(Text::tr("%1, drawn by %2\n    %3.")
                                   .arg(mentionOfHit(stage.scene(), hit))
                                   .arg(stage.scene().node(hit.camera).mention())
                                   .arg(hit.reason)));
        for (const Text& reason : hit.light.value_or(ExplainedLight()).reasons)
            printResult("    " + translated(Text::tr("%1.").arg(reason)));
    }
    return Exit::Done;
}

Exit printNodeExplanation(const QCommandLineParser& parser, Stage& stage, const FrameRequest& request, NodeId id) {
    const SceneTree& scene = stage.scene();
    if (id == 0 || !scene.find(id))
        return fail(Text::tr("%1: there is no node %2").arg(toText(parser.positionalArguments().front())).arg(id));
    const std::vector<Verdict> verdicts = explainNode(stage, request, scene.slotOf(id));
    const auto sentences = [&scene](const Verdict& verdict) {
        const Text form = verdict.fix ? Text::tr("%1. %2.") : Text::tr("%1.");
        return translated(form.arg(verdict.reason).arg(describeFix(verdict.fix, scene)));
    };
    if (parser.isSet("json")) {
        const auto verdictJson = [&](const Verdict& verdict) {
            JsonObjectText object;
            object.raw("id", idText(verdict.camera)).add("seen", verdict.visibility == Visibility::Seen);
            return object.add("reason", sentences(verdict)).finish();
        };
        JsonObjectText answer;
        printResult(addSource(answer, scene, id).raw("cameras", jsonList(verdicts, verdictJson)).finish());
        return Exit::Done;
    }
    if (const std::optional<NodeId> source = sourceIdOf(scene, id))
        printResult(translated(
            Text::tr("%1 is a part of %2.").arg(scene.node(id).mention()).arg(scene.node(*source).mention())));
    if (verdicts.empty())
        printResult(translated(Text::tr("The scene has no camera, so the game shows nothing.")));
    for (const Verdict& verdict : verdicts)
        printResult(sentences(verdict));
    return Exit::Done;
}

Exit runExplain(const QCommandLineParser& parser) {
    if (parser.isSet("pixel") == parser.isSet("node"))
        return usageError(Text::tr("say what to explain, with either --pixel X,Y or --node ID"));
    if (parser.isSet("pixel")) {
        const auto pixel = optionNumbers(parser, "pixel", 2, ',', Text::tr("two numbers, such as 400,300"));
        if (!pixel)
            return usageError(pixel.error());
        return withStage(parser, [&](Stage& stage, const FrameRequest& request) {
            return printPixelExplanation(parser, stage, request, *pixel);
        });
    }
    bool isId = false;
    const NodeId id = parser.value("node").toULongLong(&isId);
    if (!isId)
        return usageError(
            Text::tr("--node needs a node's id, such as 4, not \"%1\"").arg(toText(parser.value("node"))));
    return withStage(parser, [&](Stage& stage, const FrameRequest& request) {
        return printNodeExplanation(parser, stage, request, id);
    });
}

/// A finding, with the scene that it was made in.
struct LevelFinding {
    Finding finding;
    const SceneInFile& level;
};

std::string findingJson(const LevelFinding& found, bool namesLevel) {
    const Finding& finding = found.finding;
    const SceneTree& scene = found.level.scene->baked();
    JsonObjectText object;
    if (namesLevel)
        object.add("level", levelName(found.level.file));
    object.add("kind", std::string(keyOf(finding.kind))).raw("nodes", jsonList(finding.nodes, idText));
    if (std::ranges::any_of(finding.nodes, [&scene](NodeId id) { return sourceIdOf(scene, id).has_value(); }))
        object.raw("sources",
                   jsonList(finding.nodes, [&scene](NodeId id) { return idText(sourceIdOf(scene, id).value_or(id)); }));
    if (!finding.cells.empty())
        object.raw("cells", jsonList(finding.cells, [](const Origin& origin) {
                       JsonObjectText cell;
                       return addOrigin(cell, origin).finish();
                   }));
    if (finding.point)
        object.add("point", *finding.point);
    return object.add("orbit", finding.orbit).add("message", translated(finding.message)).finish();
}

QString idWithSource(const SceneTree& scene, NodeId id) {
    const std::optional<NodeId> source = sourceIdOf(scene, id);
    return source ? toQt(Text::tr("%1 in %2").arg(id).arg(*source)) : toQt(idText(id));
}

Text findingLine(const LevelFinding& found) {
    constexpr size_t maxIdsShown = 6;
    const Finding& finding = found.finding;
    QStringList ids;
    for (size_t index = 0; index < std::min(finding.nodes.size(), maxIdsShown + 1); ++index)
        ids.append(index < maxIdsShown ? idWithSource(found.level.scene->baked(), finding.nodes[index]) : "…");
    if (finding.point)
        return Text::tr("%1: %2: %3 [%4]")
            .arg(utf8Of(found.level.file))
            .arg(keyOf(finding.kind))
            .arg(finding.message)
            .arg(toText(ids.join(", ")));
    return Text::tr("%1: %2 at %3°: %4 [%5]")
        .arg(utf8Of(found.level.file))
        .arg(keyOf(finding.kind))
        .arg(finding.orbit)
        .arg(finding.message)
        .arg(toText(ids.join(", ")));
}

/// The scene's orbit, with the parts that the command line gives in place of its own.
OrbitRange withOverrides(const OrbitRange& own, const QCommandLineParser& parser, double from, double to,
                         const std::optional<Vec3>& around) {
    return {parser.isSet("from") ? from : own.from, parser.isSet("to") ? to : own.to, around.value_or(own.around)};
}

std::vector<Finding> unintendedFindings(Stage& stage, const AuditOptions& options) {
    // Only a cancelled audit has no result, and nothing here cancels it.
    std::vector<Finding> findings = audit(stage, options).value_or(std::vector<Finding>());
    std::erase_if(findings, [](const Finding& finding) { return finding.intended; });
    return findings;
}

Exit printFindings(const QCommandLineParser& parser, const std::vector<LevelFinding>& findings, bool namesLevels) {
    if (parser.isSet("json"))
        printList("findings", findings,
                  [namesLevels](const LevelFinding& found) { return findingJson(found, namesLevels); });
    else
        for (const LevelFinding& found : findings)
            printResult(translated(findingLine(found)));
    return findings.empty() ? Exit::Done : Exit::Failure;
}

Exit runAudit(const QCommandLineParser& parser) {
    const auto step = optionNumber(parser, "step", AuditOptions{}.step), from = optionNumber(parser, "from", 0),
               to = optionNumber(parser, "to", 0);
    if (!step || !from || !to)
        return usageError((!step ? step : !from ? from : to).error());
    if (*step < minimumStep)
        return usageError(Text::tr("--step needs a number of degrees from %1 up, not %2").arg(minimumStep).arg(*step));
    const auto around = orbitCentreOf(parser);
    if (!around)
        return usageError(around.error());
    const CheckedGame game = checkGame(toPath(parser.positionalArguments().front()), Severity::Warning);
    if (!printDiagnostics(game.diagnostics))
        return Exit::Failure;

    std::vector<LevelFinding> findings;
    for (const SceneInFile& level : game.levels) {
        const OrbitRange orbit = withOverrides(level.scene->baked().header().orbit, parser, *from, *to, *around);
        Stage stage(level.scene->baked(), level.scene->assets());
        for (Finding& finding : unintendedFindings(stage, {orbit, *step}))
            findings.push_back({std::move(finding), level});
    }
    return printFindings(parser, findings, game.isProject);
}

} // namespace

Command explainCommand() {
    const QList<QCommandLineOption> own{
        {"pixel", Tr::tr("Says what is at this pixel, from the top left, front to back."), "X,Y"},
        {"node", Tr::tr("Says whether each camera sees this node, and why not."), "ID"},
        {"json", Tr::tr("Prints the answer as JSON.")}};
    return {
        "explain", Tr::tr("Says why a pixel or a node looks as it does."), {"SCENE"}, own + frameOptions(), runExplain};
}

Command auditCommand() {
    return {
        "audit",
        Tr::tr("Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something."),
        {"SCENE|PROJECT"},
        {{"step", Tr::tr("The angle between the views that are checked. The default is 5."), "DEGREES"},
         {"from", Tr::tr("Where the sweep starts. The default is the scene's."), "DEGREES"},
         {"to", Tr::tr("Where it ends. The default is the scene's."), "DEGREES"},
         {"around", Tr::tr("A point of the vertical line that it turns about. The default is the scene's."), "X,Y,Z"},
         {"json", Tr::tr("Prints the findings as JSON.")}},
        runAudit};
}

} // namespace standee
