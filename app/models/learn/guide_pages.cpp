#include "learn/guide_pages.h"

#include "core/notation.h"

namespace hanoi {
namespace {

using Kind = Trace::Kind;

const Cue atStart{};

/// The first call has made its own move, which is this one of the run.
Cue largestMoved(int move) {
    return {move, Kind::Move, 1};
}

/// One of the first call's sub-calls has made all its moves at once.
Cue leaptTo(const Count& move) {
    return {move, Kind::Return, 2, true};
}

/// The first call returns, after this many moves.
Cue done(const Count& moves) {
    return {moves, Kind::Return, 1};
}

Puzzle tower(int disks) {
    return Puzzle::classic(disks);
}

/// Outlines of the smallest disks, on the rod that they are headed for.
Marks outline(int disks, Rod rod) {
    return {.ghosts = smallest(disks), .ghostPlaces = Position::tower(disks, rod)};
}

Marks arrow(int disk) {
    return {.arrow = Move{disk, Rod::A, Rod::C}};
}

} // namespace

Count Cue::stepIn(const Trace& trace) const {
    for (Count number = trace.stepOfMove(moves); number < trace.lastStep(); ++number) {
        if (const Trace::Step step = trace.at(number); step.kind == kind && step.stack.size() == depth)
            return number;
    }
    return trace.lastStep();
}

void Page::drawOn(Scene& scene) const {
    scene.caption = {MessageLine::Plain, headline, detail};
    scene.pieceDisk = puzzle.disks() - 1;
    scene.pieceLabel = chalk.piece;
    // The box tells the piece from the largest disk, so that need not be dimmed.
    if (cue.leap)
        scene.litDisks = puzzle.disks();
}

std::vector<Stop> GuidePages::stops() {
    return {oneDisk(), twoDisks(), threeDisks(), code(),      itWorks(),
            stack(),   tree(),     count(),      noShorter(), anyPosition()};
}

Stop GuidePages::oneDisk() {
    return {tr("One disk"),
            0,
            {{tower(1),
              atStart,
              tr("Take the tower from A to C."),
              tr("Move one disk at a time, and never put a larger disk on a smaller one."),
              {arrow(1)}},
             {tower(1), done(1), tr("One disk: just move it."), tr("Nothing is in its way. That is 1 move.")}}};
}

Stop GuidePages::twoDisks() {
    return {
        tr("Two disks"),
        0,
        {{tower(2),
          atStart,
          tr("Two disks: now disk 1 is in the way."),
          tr("Where must it wait, so that disk 2 can reach C?"),
          {outline(2, Rod::C)}},
         {tower(2), leaptTo(1), tr("Disk 1 waits on the spare rod."), tr("On C it would block disk 2."), {arrow(2)}},
         {tower(2), largestMoved(2), tr("Disk 2 goes to the target."), tr("It will never have to move again.")},
         {tower(2), done(3), tr("Disk 1 goes on top. That is 3 moves."),
          tr("The rods' names played no part, so we can now move two disks from any rod to any other.")}}};
}

Stop GuidePages::threeDisks() {
    const QString piece = tr("one piece");
    return {tr("Three, by trusting two"),
            0,
            {{tower(3),
              atStart,
              tr("Three disks: disks 1 and 2 are in the way."),
              tr("They must both wait on the spare rod. But we already know how to move two disks."),
              {outline(2, Rod::B), piece}},
             {tower(3),
              leaptTo(3),
              tr("Trust that, and move the two as one piece."),
              tr("It takes 3 moves, and we need not think about them again."),
              {arrow(3), piece}},
             {tower(3),
              largestMoved(4),
              tr("Disk 3 goes to the target."),
              tr("Now the same piece has to come on top of it."),
              {outline(2, Rod::C), piece}},
             {tower(3),
              done(7),
              tr("Trust it once more: 3 + 1 + 3 = 7 moves."),
              tr("Four disks can trust three in the same way. That is recursion."),
              {.piece = piece}}}};
}

Stop GuidePages::code() {
    const Chalk boxed{.piece = tr("n − 1 disks")};
    return {tr("The code"),
            Panes::Code,
            {{tower(3),
              {0, Kind::Enter, 1},
              tr("The same plan, for n disks."),
              tr("The function is told how many disks to move, from where, to where, and which rod is spare."),
              boxed},
             {tower(3), leaptTo(3), tr("It calls itself to put n − 1 disks on the spare."),
              tr("See the order of the arguments: our spare is the smaller call's target."), boxed},
             {tower(3), largestMoved(4), tr("It moves disk n."), tr("This is the only move that a call makes itself."),
              boxed},
             {tower(3), leaptTo(7), tr("It calls itself to bring the n − 1 disks on top."),
              tr("This time our spare is the smaller call's source."), boxed},
             {tower(3),
              {7, Kind::Return, 4},
              tr("The base case ends the calls."),
              tr("Each call has one disk fewer than its caller. With none left there is nothing to do.")}}};
}

Stop GuidePages::itWorks() {
    const QStringList proof{tr("Proof that it always works"), tr("It works for 1 disk."),
                            tr("It works for n − 1 disks, between any two rods."),
                            tr("Then it works for n disks too.")};
    const QString piece = tr("n − 1 disks");
    return {tr("Why it always works"),
            Panes::Code,
            {{tower(1),
              atStart,
              tr("Does it work for every n?"),
              tr("We can't try them all, so we prove it by induction."),
              {arrow(1), {}, proof.first(1)}},
             {tower(1),
              largestMoved(1),
              tr("Base: it works for 1 disk."),
              tr("Both smaller calls have no disks. The one move is legal, and reaches the target."),
              {.proof = proof.first(2)}},
             {tower(5),
              atStart,
              tr("Hypothesis: it works for n − 1 disks."),
              tr("Suppose so. Larger disks under them are never in their way. Here n is 5, but any n would do."),
              {outline(4, Rod::B), piece, proof.first(3)}},
             {tower(5),
              leaptTo(15),
              tr("Step: n − 1 disks reach the spare."),
              tr("That is the hypothesis. Disk n is now free, and the target is empty."),
              {arrow(5), piece, proof}},
             {tower(5),
              largestMoved(16),
              tr("So the move of disk n is legal."),
              tr("It is the largest, so any other disk may go on top of it."),
              {outline(4, Rod::C), piece, proof}},
             {tower(5),
              leaptTo(31),
              tr("The n − 1 disks reach the target."),
              tr("That is the hypothesis again, with other rods."),
              {{}, piece, proof}},
             {tower(5),
              done(31),
              tr("So it works for every n."),
              tr("One disk gives two, two give three, and so on for ever."),
              {.proof = proof}}}};
}

Stop GuidePages::stack() {
    return {tr("The stack"),
            Panes::Code | Panes::Stack,
            {{tower(3),
              {0, Kind::Enter, 1},
              tr("Who really moves the piece?"),
              tr("Each call gets a frame on the stack, with its own n, source, target and spare.")},
             {tower(3),
              {0, Kind::Enter, 2},
              tr("A second call begins, and the first one waits."),
              tr("The new frame has two disks, and gives the rods other roles.")},
             {tower(3),
              {0, Kind::Enter, 3},
              tr("A third call begins."),
              tr("Each waiting frame remembers the line at which it will go on.")},
             {tower(3),
              {1, Kind::Move, 3},
              tr("Only the top frame runs."),
              tr("It moves its disk from its own source to its own target.")},
             {tower(3),
              {2, Kind::Move, 2},
              tr("It has returned, and its caller goes on."),
              tr("That frame still has its own values, so it knows where disk 2 must go.")}}};
}

Stop GuidePages::tree() {
    return {tr("The tree"),
            Panes::Stack | Panes::Tree,
            {{tower(4),
              {0, Kind::Enter, 1},
              tr("The tree shows every call at once."),
              tr("Under each call hang the two that it makes. Time runs from left to right.")},
             {tower(4),
              {5, Kind::Move, 4},
              tr("The stack is one path down the tree."),
              tr("Calls to its left have finished, and those to its right have not begun.")},
             {tower(4), largestMoved(8), tr("Each call stands right above its own move."),
              tr("The first call makes the middle move, after all of its left half.")},
             {tower(4), done(15), tr("15 calls with disks, and 15 moves."),
              tr("Yet no more than 4 of them were ever on the stack together.")}}};
}

Stop GuidePages::count() {
    const QStringList start{tr("Proof that T(n) = 2ⁿ − 1"), "T(1) = 1 = 2¹ − 1", "T(n − 1) = 2ⁿ⁻¹ − 1"};
    const auto withStep = [&](const char* sum) { return start + QStringList{sum}; };
    const QString piece = tr("2ⁿ⁻¹ − 1 moves");
    return {tr("The count"),
            Panes::Counting | Panes::Tree,
            {{tower(4),
              atStart,
              tr("Let T(n) be the moves for n disks."),
              tr("Read the tree upwards: 1, 3, 7, 15. Each is one less than a power of two. Is that always so?"),
              {.proof = start.first(1)}},
             {tower(1), done(1), tr("Base: one disk takes 1 move."), tr("That is 2¹ − 1."), {.proof = start.first(2)}},
             {tower(4),
              atStart,
              tr("Hypothesis: n − 1 disks take 2ⁿ⁻¹ − 1 moves."),
              tr("Suppose so. Here n is 4, so that is 7."),
              {outline(3, Rod::B), piece, start}},
             {tower(4),
              leaptTo(7),
              tr("Step: clearing the way takes 2ⁿ⁻¹ − 1."),
              tr("That is the hypothesis."),
              {arrow(4), piece, withStep("T(n) = (2ⁿ⁻¹ − 1) + …")}},
             {tower(4),
              largestMoved(8),
              tr("Disk n takes 1 more."),
              tr("That makes 2ⁿ⁻¹ so far."),
              {outline(3, Rod::C), piece, withStep("T(n) = (2ⁿ⁻¹ − 1) + 1 + …")}},
             {tower(4),
              done(15),
              tr("Bringing the rest on top takes 2ⁿ⁻¹ − 1 again."),
              tr("In all that is 2·2ⁿ⁻¹ − 1, so T(n) = 2ⁿ − 1 for every n."),
              {{}, piece, withStep("T(n) = 2·(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1")}},
             {tower(64), atStart, tr("The legend has 64 disks."),
              tr("At one move a second, 2⁶⁴ − 1 moves take about 585 billion years.")}}};
}

Stop GuidePages::noShorter() {
    const QStringList proof{tr("Proof that no plan is shorter"), tr("1 disk needs at least 1 move."),
                            tr("n − 1 disks need at least 2ⁿ⁻¹ − 1."),
                            tr("Then n disks need that twice and 1 more: at least 2ⁿ − 1.")};
    const QString piece = tr("at least 2ⁿ⁻¹ − 1 moves");
    return {tr("Why no solution is shorter"),
            0,
            {{tower(4),
              atStart,
              tr("Could a cleverer plan take fewer moves?"),
              tr("Not for one disk. Suppose that it can't for n − 1 disks either."),
              {.proof = proof.first(3)}},
             {tower(4),
              atStart,
              tr("Whatever the plan, disk n has to move."),
              tr("What must the board look like at that moment?"),
              {{.ringed = 4}, {}, proof.first(3)}},
             {tower(4),
              leaptTo(7),
              tr("All the others must be on one other rod."),
              tr("None can lie on disk n, or where it lands. So a whole tower of n − 1 disks has been moved."),
              {arrow(4), piece, proof}},
             {tower(4),
              largestMoved(8),
              tr("Disk n moves at least once."),
              tr("After its last move the others are again on one rod, and must all come on top of it."),
              {outline(3, Rod::C), piece, proof}},
             {tower(4),
              done(15),
              tr("So no plan beats 2ⁿ − 1 moves."),
              tr("Any plan moves n − 1 disks twice, and disk n once. Ours does nothing more."),
              {{}, piece, proof}}}};
}

Stop GuidePages::anyPosition() {
    const Puzzle mixed = std::get<Puzzle>(parsePuzzle("CABA to C"));
    return {
        tr("Any position"),
        Panes::Code | Panes::Tree,
        {{mixed, atStart, tr("The same idea tidies any mess."),
          tr("To gather the disks on C, begin with the largest and work down.")},
         {mixed, {0, Kind::Skip, 1}, tr("Disk 4 is on C already, so skip it."), tr("It is in no other disk's way.")},
         {mixed,
          {0, Kind::ClearWay, 2},
          tr("Disk 3 has to go from A to C."),
          tr("So first gather the smaller disks on the third rod: the same task, with fewer disks."),
          {outline(2, Rod::B)}},
         {mixed,
          {2, Kind::Move, 2},
          tr("With the way clear, disk 3 goes to C."),
          tr("What is left is a tower, and we know how to move those."),
          {outline(2, Rod::C)}},
         {mixed, done(5), tr("Done in 5 moves, and no way is shorter."),
          tr("This is how the game finds its hints. That ends the guided lesson.")}}};
}

} // namespace hanoi
