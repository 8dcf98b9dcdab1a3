#include "app/benchmarks/Benchmarks.h"
#include "app/benchmarks/Scenes.h"
#include "app/ui/inspector/Bindings.h"
#include "app/ui/shell/MainWindow.h"
#include "core/edit/Arrange.h"

#include <QApplication>
#include <QLineEdit>
#include <QTimer>

namespace standee::bench {
namespace {

/// The real window, with its panels open, on a forest.
class ForestEditor {
public:
    explicit ForestEditor(int count) : sprites(count) {
        m_window.resize(1366, 768);
        m_window.show();
        m_window.files().open(toQt(forestFile({sprites})));
        QObject::connect(&workspace, &Workspace::frameDrawn, [this] { ++framesDrawn; });
        rest(std::chrono::seconds(3));
        overviewSeconds = renderSeconds(planFrame);
    }

    static void rest(std::chrono::milliseconds span) {
        QEventLoop loop;
        QTimer::singleShot(span, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void trigger(const char* action) { m_window.findChild<QAction*>(action)->trigger(); }
    void search(const QString& words) { m_window.findChild<QLineEdit*>("outline-search")->setText(words); }
    /// Another one each time, from all over the document.
    NodeId anyTree() { return 2 + ++m_turn * 7919 % sprites; }

    /// The work and every panel's answer to it. Nothing is painted.
    double answered(const std::function<void()>& work) {
        return cpuSeconds([&] {
            work();
            QCoreApplication::sendPostedEvents(&document, QEvent::MetaCall);
        });
    }

    /// The same, and until the window shows it.
    double shown(const std::function<void()>& work) {
        return cpuSeconds([&] {
            answered(work);
            QCoreApplication::processEvents();
        });
    }

    double orbitSeconds() {
        return cpuSeconds([this] {
            const int before = framesDrawn;
            trigger("orbit-right");
            while (framesDrawn == before)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
    }

    double renderSeconds(const std::function<FramePlan(Stage&, const FrameRequest&)>& plan) {
        const auto draw = [&] { drawFrame(document.stage(), plan(document.stage(), {})); };
        draw();
        return cpuSeconds(draw);
    }

private:
    MainWindow m_window;
    NodeId m_turn = 0;

public:
    const int sprites;
    Workspace& workspace = m_window.workspace();
    Document& document = workspace.document;
    int framesDrawn = 0;
    /// Of one frame of `standee render`.
    double overviewSeconds = 0;
};

std::unique_ptr<ForestEditor>& openEditor() {
    static std::unique_ptr<ForestEditor> editor;
    return editor;
}

ForestEditor& editorOn(int sprites) {
    if (!openEditor() || openEditor()->sprites != sprites) {
        closeEditor();
        openEditor() = std::make_unique<ForestEditor>(sprites);
    }
    return *openEditor();
}

/// With one tree of a million selected, by the overview's frame.
void addForOne(const char* name, const std::function<double(ForestEditor&)>& secondsIn) {
    add(name, 10, [secondsIn](benchmark::State&) {
        ForestEditor& editor = editorOn(1'000'000);
        editor.answered([&] { editor.document.select({editor.anyTree()}); });
        return Round{secondsIn(editor), editor.overviewSeconds};
    });
}

/// With all of a million selected, drawing included.
void addForAll(const char* name, const std::function<double(ForestEditor&)>& secondsIn) {
    add(name, 1, [secondsIn](benchmark::State&) {
        ForestEditor& editor = editorOn(1'000'000);
        editor.shown([&] { editor.trigger("select-all"); });
        const double seconds = secondsIn(editor);
        editor.shown([&] { editor.document.select({}); });
        return Round{seconds, editor.overviewSeconds};
    });
}

void tilt(Document& document) {
    for (const BindingGroup& group : bindingsOf(document))
        for (const Binding& binding : group.bindings)
            if (binding.info.key == "tilt")
                document.tryEdit("Tilt", [&](Transaction& transaction) {
                    return binding.write(transaction, [](const Value&) { return 10.; });
                });
}

void moveSelection(Document& document) {
    document.edit("Move", [&](Transaction& transaction) {
        moveBy(transaction, document.topmostSelected(), {1, 0, 0});
    });
}

/// The edit is timed, and then undone.
double undone(ForestEditor& editor, double (ForestEditor::*timer)(const std::function<void()>&),
              const std::function<void()>& edit) {
    const double seconds = (editor.*timer)(edit);
    if (!editor.document.history().canUndo())
        throw std::runtime_error("the edit changed nothing");
    editor.answered([&] { editor.document.undo(); });
    return seconds;
}

void addSingleEdits() {
    constexpr auto answered = &ForestEditor::answered;
    addForOne("edit/select, by the overview's frame", [](ForestEditor& editor) {
        return editor.answered([&] { editor.document.select({editor.anyTree()}); });
    });
    addForOne("edit/pick", [](ForestEditor& editor) {
        const Canvas& canvas = editor.workspace.canvas();
        // Planning is a part of the frame, which has been drawn before anybody points at it.
        canvas.plan();
        return cpuSeconds([&] { canvas.pickAll(editor.workspace.middleOfView().pixel); });
    });
    addForOne("edit/property",
              [](ForestEditor& editor) { return undone(editor, answered, [&] { tilt(editor.document); }); });
    addForOne("edit/undo", [](ForestEditor& editor) {
        editor.answered([&] { tilt(editor.document); });
        return editor.answered([&] { editor.trigger("undo"); });
    });
    addForOne("edit/add",
              [](ForestEditor& editor) { return undone(editor, answered, [&] { editor.trigger("duplicate"); }); });
    addForOne("edit/delete",
              [](ForestEditor& editor) { return undone(editor, answered, [&] { editor.trigger("delete"); }); });
    addForOne("edit/reparent", [](ForestEditor& editor) {
        const auto move = [&](Transaction& transaction) {
            return reparent(transaction, editor.document.topmostSelected(), editor.anyTree());
        };
        return undone(editor, answered, [&] { editor.document.tryEdit("Reparent", move); });
    });
}

void addWholeEdits() {
    constexpr auto shown = &ForestEditor::shown;
    addForAll("all/select", [](ForestEditor& editor) {
        editor.shown([&] { editor.document.select({}); });
        return editor.shown([&] { editor.trigger("select-all"); });
    });
    addForAll("all/move",
              [](ForestEditor& editor) { return undone(editor, shown, [&] { moveSelection(editor.document); }); });
    addForAll("all/undo", [](ForestEditor& editor) {
        editor.shown([&] { moveSelection(editor.document); });
        return editor.shown([&] { editor.trigger("undo"); });
    });
    addForAll("all/search", [](ForestEditor& editor) {
        const double seconds = editor.shown([&] { editor.search("tree-3"); });
        editor.search({});
        return seconds;
    });
    addForAll("all/copy", [](ForestEditor& editor) { return editor.shown([&] { editor.trigger("copy"); }); });
    addForAll("all/delete",
              [](ForestEditor& editor) { return undone(editor, shown, [&] { editor.trigger("delete"); }); });
}

/// Each round orbits an empty scene and then the forest.
Round orbitRound(benchmark::State& /*state*/) {
    constexpr int frames = 30;
    Round sum;
    for (const int sprites : {0, 100'000}) {
        ForestEditor& editor = editorOn(sprites);
        const auto planAsTheEditorLooks = [&editor](const Stage& stage, const FrameRequest&) {
            const View view = editor.workspace.navigator.view();
            return FramePlan{view.frameSize, {planView(stage, view)}};
        };
        for (int frame = 0; frame < frames; ++frame) {
            (sprites == 0 ? sum.baseSeconds : sum.seconds) += editor.orbitSeconds() / frames;
            if (sprites != 0)
                sum.baseSeconds += 1.25 * editor.renderSeconds(planAsTheEditorLooks) / frames;
        }
    }
    return sum;
}

} // namespace

void addEditorBenchmarks() {
    add("window/orbit 100,000, by 1.25 renders and an empty view", 2, orbitRound);
    add("window/idle, by the 5 s that pass", 1, [](benchmark::State& state) {
        const ForestEditor& editor = editorOn(100'000);
        ForestEditor::rest(std::chrono::seconds(1));
        const int before = editor.framesDrawn;
        const double seconds = cpuSeconds([] { ForestEditor::rest(std::chrono::seconds(5)); });
        state.counters["frames"] = editor.framesDrawn - before;
        return Round{seconds, 5};
    });
    addSingleEdits();
    addWholeEdits();
}

void closeEditor() {
    openEditor().reset();
}

} // namespace standee::bench
