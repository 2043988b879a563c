#include "learn/scene.h"

#include "learn/step_words.h"

namespace hanoi {
namespace {

std::vector<Trace::Variable> variablesOf(const Trace::Frame& frame) {
    std::vector<Trace::Variable> variables = frame.call.arguments;
    for (const Trace::Variable& local : frame.locals) {
        // A program may give an argument a new value.
        if (const auto same = std::ranges::find(variables, local.name, &Trace::Variable::name); same != variables.end())
            *same = local;
        else
            variables.push_back(local);
    }
    return variables;
}

Scene::Frame describe(const Trace::Frame& frame, QString status) {
    QStringList variables;
    // The spaces around "=" don't break, so a long list wraps between its variables.
    for (const Trace::Variable& variable : variablesOf(frame))
        variables << QString::fromStdString(variable.name + "\u00a0=\u00a0" + variable.value);
    return {QString::fromStdString(frame.call.signature()), std::move(status), variables.join(QStringLiteral(", ")),
            frame.call.task && !frame.call.minor ? frame.call.task->largest : 0};
}

/// While the class predicts, it works out the running call's rods from its caller's.
void hideRods(Trace::Frame& frame) {
    for (auto* variables : {&frame.call.arguments, &frame.locals}) {
        for (Trace::Variable& variable : *variables) {
            if (variable.rod)
                variable.value = '?';
        }
    }
}

void tagRods(Scene& scene, const Trace::Frame& frame) {
    for (const Trace::Variable& variable : variablesOf(frame)) {
        if (variable.rod && std::cmp_less(indexOf(*variable.rod), scene.tags.size())) {
            QString& tag = scene.tags[static_cast<int>(*variable.rod)];
            tag += (tag.isEmpty() ? "" : ", ") + QString::fromStdString(variable.name);
        }
    }
}

void lightDisks(Scene& scene, const Trace::Call& call) {
    if (call.task) {
        scene.litFrom = call.task->smallest;
        scene.litDisks = call.task->largest;
    }
}

Message captionOf(const Walkthrough& walkthrough, const Trace::Step& step, const Viewpoint& view) {
    if (view.asking && view.frame == 0)
        return StepWords::question();
    if (view.frame > 0)
        return StepWords::waiting(step.stack.rbegin()[view.frame + (view.leapt ? 1 : 0)].call, view.predicting);
    if (view.leapt && walkthrough.method)
        return StepWords::leap(step.stack.back().call);
    const bool looksAhead = step.number > 0 && !step.move && step.kind != Trace::Kind::Return;
    if (view.predicting && looksAhead)
        return StepWords::withoutRods(step, walkthrough.listing.numberOf(step.line));

    Message caption = walkthrough.caption ? walkthrough.caption(step) : Message{};
    if (caption.headline.isEmpty())
        caption = StepWords::caption(*walkthrough.trace, step);
    if (view.predicting && step.number == 0 && walkthrough.trace->moveCount() > 0)
        caption.detail = StepWords::howToPredict();
    const bool plainRecursion = walkthrough.method == Method::Recursive || walkthrough.method == Method::FromOne ||
                                walkthrough.method == Method::AnyPosition;
    if (view.guess && plainRecursion)
        caption.detail = StepWords::whyThere(step);
    return view.guess ? StepWords::verdict(caption, *view.guess, step) : caption;
}

} // namespace

Scene sceneAt(const Walkthrough& walkthrough, const Count& step, const Viewpoint& view) {
    const Trace& trace = *walkthrough.trace;
    Scene scene;
    Trace::Step& now = scene.step = trace.at(step);
    scene.caption = captionOf(walkthrough, now, view);
    scene.litDisks = walkthrough.puzzle.disks();
    scene.tags.resize(walkthrough.puzzle.rules.rodCount());
    if (view.asking) {
        now.position = trace.at(step - 1).position;
        now.kind = Trace::Kind::Line;
        now.move.reset();
        --now.moves;
    }
    std::optional<Trace::Call> leapt;
    if (view.leapt) {
        leapt = now.stack.back().call;
        now.stack.pop_back();
        now.kind = Trace::Kind::Line;
        now.line = now.stack.back().line;
    }
    const bool secret = view.predicting && now.number > 0 && !now.move;
    if (secret && now.stack.size() > 1 && now.kind != Trace::Kind::Return)
        hideRods(now.stack.back());
    scene.progress = StepWords::progress(now.moves, trace.moveCount() + walkthrough.unplayedMoves);
    scene.line = walkthrough.listing.numberOf(now.stack.empty() ? now.line : now.stack.rbegin()[view.frame].line);
    for (auto frame = now.stack.rbegin(); frame != now.stack.rend(); ++frame) {
        const int line = walkthrough.listing.numberOf(frame->line);
        scene.frames.push_back(
            describe(*frame, scene.frames.empty() ? StepWords::status(now, line) : StepWords::waitingAt(line)));
    }

    // A call's disks and rods would give its moves away.
    if (secret)
        return scene;
    if (!now.stack.empty()) {
        const Trace::Frame& shown = now.stack.rbegin()[view.frame];
        tagRods(scene, shown);
        lightDisks(scene, leapt && view.frame == 0 ? *leapt : shown.call);
    } else if (walkthrough.method) {
        tagRods(scene, {trace.callsIn(nullptr, 1).front()});
    }
    if (leapt && leapt->task && view.frame == 0 && walkthrough.method) {
        scene.pieceDisk = leapt->task->largest;
        scene.pieceLabel = QString::fromStdString(leapt->signature());
    }
    return scene;
}

} // namespace hanoi
