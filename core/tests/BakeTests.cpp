// The bake, apart from any real baked kind. The expander here stands in for a terrain and for a nested prefab.

#include "core/bake/BakedScene.h"
#include "core/base/Limits.h"
#include "core/tests/RandomEdits.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Expands a sprite whose `clip` starts with '#'. Each further letter is one piece: a group with a model under it, and
/// the model's asset. A digit d is a piece of ten such sprites that hold the digit d − 1.
class LetterExpander : public Expander {
public:
    bool expands(const Payload& payload) const override {
        const auto* sprite = std::get_if<Sprite>(&payload);
        return sprite && sprite->clip.starts_with('#');
    }

    BakeDiagnostics prepare(Header&) override { return {}; }

    Expansion expand(const ExpansionRequest& request) override {
        Expansion expansion;
        const std::string& letters = std::get<Sprite>(request.payload).clip;
        for (size_t place = 1; place < letters.size(); ++place) {
            auto& piece = m_cache[{place, letters[place]}];
            if (!piece)
                piece = std::make_shared<Piece>(makePiece(place, letters[place]));
            expansion.pieces.push_back(piece);
            if (letters[place] == '?')
                expansion.warnings.push_back(Text::verbatim("a question mark"));
        }
        return expansion;
    }

    static Node maker(NodeId id, const std::string& letters, NodeId parent = 0) {
        Node node = Node::named("", Sprite{.clip = '#' + letters});
        node.id = id;
        node.parent = parent;
        return node;
    }

private:
    static Piece makePiece(size_t place, char letter) {
        Piece piece{.key = place};
        const NodeId first = place * 100;
        if (letter >= '1' && letter <= '9') {
            for (NodeId index = 0; index < 10; ++index)
                piece.nodes.push_back(maker(first + index, {static_cast<char>(letter - 1)}));
            return piece;
        }
        const std::string name{letter};
        piece.nodes = {Node::named(name, Group{}), Node::named(name, Model{name})};
        piece.nodes[0].id = piece.nodes[1].parent = first;
        piece.nodes[1].id = first + 1;
        piece.assets.emplace_back(Asset{.id = name, .type = AssetType::Model, .path = "builtin:box"});
        return piece;
    }

    std::map<std::pair<size_t, char>, std::shared_ptr<const Piece>> m_cache;
};

Expanders letterExpanders() {
    return {std::make_shared<LetterExpander>()};
}

Node groupWithId(NodeId id, NodeId parent = 0) {
    return {.id = id, .parent = parent};
}

class Bake : public testing::Test {
protected:
    ChangeSet edit(const auto& change) {
        Transaction transaction(scene);
        change(transaction);
        transaction.commit();
        return baked.update(scene.takeChanges());
    }
    ChangeSet setLetters(NodeId id, const std::string& letters) {
        return edit([&](Transaction& transaction) {
            transaction.update(id, [&](Node& node) { node.edit<Sprite>().clip = '#' + letters; });
        });
    }

    Scene scene{{}, {LetterExpander::maker(1, "ab"), groupWithId(2, 1), groupWithId(3)}};
    BakedScene baked{scene, letterExpanders()};
};

TEST(GeneratedIds, FollowTheFormulaOfTheFormat) {
    // Worked out apart from this code, with arbitrary-precision integers.
    EXPECT_EQ(generatedId(7, 3), 5155464059566156U);
    EXPECT_EQ(generatedId(limits::nodeId, limits::nodeId), 1778013051307269U);
}

TEST_F(Bake, PutsGeneratedNodesBeforeTheMakersOwnChildren) {
    EXPECT_THAT(
        idsOf(baked.flattened(), baked.flattened().documentOrder()),
        ElementsAre(1, generatedId(1, 100), generatedId(1, 101), generatedId(1, 200), generatedId(1, 201), 2, 3));
    EXPECT_EQ(baked.node(generatedId(1, 201)).parent, generatedId(1, 200));
    EXPECT_TRUE(baked.header().asset("a") && baked.header().asset("b"));
    EXPECT_TRUE(scene.header().assets.empty());
}

TEST_F(Bake, ReadsTheNodesOfTheFileInPlace) {
    for (const Slot slot : scene.documentOrder()) {
        EXPECT_EQ(&baked[slot], &scene[slot]);
        EXPECT_EQ(baked.sourceOf(slot), slot);
    }
    const Scene plain({}, {groupWithId(1)});
    EXPECT_EQ(&BakedScene(plain, letterExpanders()).documentOrder(), &plain.documentOrder());
}

TEST_F(Bake, EachGeneratedNodeKnowsItsSource) {
    setLetters(1, "a1");
    const Slot slot = baked.slotOf(generatedId(generatedId(1, 204), 101));
    ASSERT_NE(slot, noSlot);
    EXPECT_EQ(baked.sourceOf(slot), scene.slotOf(1));
    EXPECT_THAT(baked.partPathOf(slot), ElementsAre(204, 101));
}

TEST_F(Bake, RebuildsOnlyThePiecesThatChanged) {
    const ChangeSet changes = setLetters(1, "ac");
    EXPECT_THAT(idsOf(baked, changes.nodes), ElementsAre(1, generatedId(1, 200), generatedId(1, 201)));
    EXPECT_FALSE(changes.structure || changes.allGenerated);
    EXPECT_TRUE(changes.header);
    EXPECT_TRUE(baked.header().asset("c") && !baked.header().asset("b"));
}

TEST_F(Bake, MovingAMakerTouchesNothingElse) {
    const ChangeSet changes =
        edit([](Transaction& transaction) { transaction.update(1, [](Node& node) { node.position.x = 4; }); });
    EXPECT_THAT(idsOf(baked, changes.nodes), ElementsAre(1));
    EXPECT_FALSE(changes.structure || changes.header || changes.allGenerated);
}

TEST_F(Bake, AGeneratedIdGivesWayToOneOfTheFile) {
    const NodeId taken = generatedId(1, 100);
    edit([=](Transaction& transaction) { transaction.add(groupWithId(taken)); });
    EXPECT_FALSE(baked.isGenerated(baked.slotOf(taken)));
    EXPECT_EQ(baked.node(generatedId(1, 101)).parent, taken + 1);
    edit([=](Transaction& transaction) { transaction.remove(taken); });
    EXPECT_EQ(baked.node(generatedId(1, 101)).parent, taken);
}

TEST_F(Bake, RefusesABillionNodesBeforeMakingThem) {
    setLetters(1, "9");
    ASSERT_EQ(baked.diagnostics().size(), 1U);
    EXPECT_THAT(baked.diagnostics()[0].cause.str(), HasSubstr("more nodes than the limit of 4,000,000; node 1"));
    EXPECT_EQ(baked.nodeCount(), scene.nodeCount());
    setLetters(1, "2");
    EXPECT_TRUE(baked.diagnostics().empty());
    EXPECT_EQ(baked.nodeCount(), 3U + 10 + 100 + 200);
}

TEST_F(Bake, AWarningNamesItsNodeAndEndsWithItsCause) {
    setLetters(1, "?");
    ASSERT_EQ(baked.diagnostics().size(), 1U);
    EXPECT_EQ(baked.diagnostics()[0].cause.str(), "node 1: a question mark");
    setLetters(1, "a");
    EXPECT_TRUE(baked.diagnostics().empty());
}

TEST(BakeProperty, AfterAnyEditsEqualsAFreshBakeAndListsEveryChange) {
    const std::array<std::string, 7> words{"", "a", "ab", "ba", "b1", "1ac", "abc?"};
    for (unsigned seed = 0; seed < 10; ++seed) {
        RandomEdits random(seed);
        Scene scene = parse(exampleScene);
        BakedScene baked(scene, letterExpanders());
        std::vector<Edit> edits;
        std::vector<Node> mirror;
        for (int step = 0; step < 150; ++step) {
            random.editOrUndo(scene, edits);
            Transaction transaction(scene);
            const std::vector<Slot> order = scene.documentOrder();
            const Node other = order.empty() ? Node{} : scene[order[random.below(order.size())]];
            const Node maker = LetterExpander::maker(1000 + step, words.at(random.below(words.size())), other.id);
            if (other.as<Sprite>())
                transaction.update(other.id, [&](Node& node) { node.payload = maker.payload; });
            else
                transaction.add(maker);
            edits.push_back(transaction.commit());

            const ChangeSet changes = baked.update(scene.takeChanges());
            ASSERT_EQ(sceneText(baked.flattened()), sceneText(BakedScene(scene, letterExpanders()).flattened()))
                << "seed " << seed << ", step " << step;
            // A reader that looks only at the listed slots must end up with the same nodes.
            mirror.resize(baked.slotCount());
            for (Slot slot = 0; slot < mirror.size(); ++slot) {
                if (step == 0 || changes.allGenerated || std::ranges::count(changes.nodes, slot) > 0)
                    mirror[slot] = baked[slot];
                ASSERT_EQ(mirror[slot], baked[slot]) << "seed " << seed << ", step " << step;
            }
        }
    }
}

} // namespace
} // namespace standee::test
