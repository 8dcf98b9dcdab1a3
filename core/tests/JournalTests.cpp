#include "core/edit/Journal.h"
#include "core/tests/RandomEdits.h"
#include "core/tests/Support.h"

#include <sstream>

namespace standee::test {
namespace {

std::string nextEntry(Journal& journal, Scene& scene) {
    std::string text;
    journal.note(scene.takeChanges());
    journal.take().write([&text](std::string_view piece) { text += piece; });
    return text;
}

ReplayedJournal replayed(const std::string& text) {
    std::istringstream lines(text);
    return replayJournal(parse(exampleScene), lines);
}

TEST(Journal, ReplaysAnyEditsAndUndosAndOneThatIsCutOffGivesItsWholeEntries) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        SCOPED_TRACE(seed);
        RandomEdits random(seed);
        Scene scene = parse(exampleScene);
        Journal journal(scene);
        std::vector<Edit> edits;
        std::string text;
        std::map<size_t, std::string> fileAtLength{{0, std::string(exampleScene)}};
        for (int entry = 0; entry < 40; ++entry) {
            for (size_t count = random.below(12); count > 0; --count)
                random.editOrUndo(scene, edits);
            text += nextEntry(journal, scene);
            fileAtLength[text.size()] = sceneText(scene);
        }
        for (auto whole = fileAtLength.begin(), next = std::next(whole); next != fileAtLength.end(); whole = next++) {
            const size_t cut = whole->first + random.below(next->first - whole->first);
            const ReplayedJournal found = replayed(text.substr(0, cut));
            ASSERT_EQ(sceneText(found.scene), whole->second);
            ASSERT_EQ(found.bytes, whole->first);
        }
        EXPECT_EQ(sceneText(replayed(text).scene), sceneText(scene));
        // After a power cut, a file can end in zeros.
        EXPECT_EQ(replayed(text + std::string(99, '\0') + "\nE\n").bytes, text.size());
    }
}

TEST(Journal, CopiesOfANodeAreWrittenByTheirTransformsAndComeBackWhole) {
    Scene scene = parse(exampleScene);
    Journal journal(scene);
    Transaction transaction(scene);
    Node tree = Node::named("Tree", Sprite{.tint = {1, 2, 3}});
    for (int index = 0; index < 60; ++index) {
        tree.position = {index / 7., -1e-9 * index, 1e14};
        tree.rotation.y = index % 3 * 0.1;
        tree.scale.x = index % 5 == 0 ? 1 : 1. / 3;
        tree.order = index / 30;
        transaction.add(tree);
    }
    const std::string text = nextEntry(journal, scene);
    EXPECT_EQ(std::ranges::count(text, '{'), 2);
    EXPECT_EQ(sceneText(replayed(text).scene), sceneText(scene));

    const std::string model = text.substr(0, text.find('\n') + 1);
    EXPECT_GT(replayed(model + "L 0 77 0 1 2 3\nE\n").bytes, 0);
    for (const char* damaged :
         {"L 0 77 1 1 2 3", "L 0 0 0 1 2 3", "L 0 77 0 1 2", "L 0 77 0 1 2 3 4", "L 0 77 0 1 2 3x"})
        EXPECT_EQ(replayed(model + damaged + "\nE\n").bytes, 0) << damaged;
}

TEST(Journal, AnEntryHoldsOnlyWhatChanged) {
    std::vector<Node> nodes(10'000);
    for (size_t index = 0; index < nodes.size(); ++index)
        nodes[index].id = index + 1;
    Scene scene({.assets = {Asset{.id = "a", .path = "a.png"}, Asset{.id = "b", .path = "b.png"}}}, nodes);
    Journal journal(scene);
    Transaction transaction(scene);
    for (int step = 1; step <= 50; ++step)
        transaction.update(7, [step](Node& node) { node.order = step; });
    transaction.remove(9);
    EXPECT_EQ(nextEntry(journal, scene), "R 9\nN 8 {\"id\": 7, \"type\": \"group\", \"order\": 50}\nE\n");
    EXPECT_FALSE(journal.hasChanges());
    transaction.updateAsset("b", [](Asset& asset) { asset.mipmaps = true; });
    EXPECT_THAT(nextEntry(journal, scene),
                testing::AllOf(testing::HasSubstr("b.png"), testing::Not(testing::HasSubstr("a.png"))));
}

} // namespace
} // namespace standee::test
