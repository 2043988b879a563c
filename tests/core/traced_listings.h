#pragma once

#include "core/lesson.h"
#include "core/rules.h"

namespace hanoi::test {

/// The listings of resources/listings as plain programs, which note their whole state at each line that they run.
class TracedListing {
public:
    TracedListing(Algorithm algorithm, const Position& start, Rod target) {
        m_now.position = start;
        note(Line::Start);
        const int n = start.disks();
        const Rod source = start.rodOf(n);
        if (algorithm == Algorithm::AnyPosition)
            gather(n, target);
        else if (algorithm == Algorithm::Recursive)
            hanoi(n, source, target, thirdRod(source, target));
        else
            loop(n, source, target, thirdRod(source, target));
    }

    [[nodiscard]] const std::vector<Moment>& trace() const { return m_trace; }

private:
    void hanoi(int n, Rod source, Rod target, Rod spare) {
        enter(n, source, target);
        note(Line::TestEmpty);
        if (n == 0) {
            leave(Line::ReturnEmpty);
            return;
        }
        note(Line::CallFirst);
        hanoi(n - 1, source, spare, target);
        move(source, target, Line::Move);
        note(Line::CallSecond);
        hanoi(n - 1, spare, target, source);
        leave(Line::Return);
    }

    void gather(int n, Rod target) {
        enter(n, n > 0 ? rodOf(n) : target, target);
        note(Line::TestEmpty);
        if (n == 0) {
            leave(Line::ReturnEmpty);
            return;
        }
        note(Line::TestInPlace);
        if (rodOf(n) == target) {
            note(Line::Skip);
            gather(n - 1, target);
        } else {
            note(Line::PickSpare);
            const Rod spare = thirdRod(rodOf(n), target);
            note(Line::CallFirst);
            gather(n - 1, spare);
            move(rodOf(n), target, Line::Move);
            note(Line::CallSecond);
            gather(n - 1, target);
        }
        leave(Line::Return);
    }

    void loop(int n, Rod source, Rod target, Rod spare) {
        note(Line::PickDirection);
        const std::array ring = n % 2 == 1 ? std::array{source, target, spare} : std::array{source, spare, target};
        std::size_t here = 0;
        for (m_now.counter = 1; m_now.counter < (std::uint64_t{1} << n); ++m_now.counter) {
            note(Line::Loop);
            note(Line::TestOdd);
            const Rod one = ring[(here + 1) % 3];
            const Rod other = ring[(here + 2) % 3];
            if (m_now.counter % 2 == 1)
                move(ring[here++ % 3], one, Line::MoveSmallest);
            else if (isLegal(m_now.position, one, other))
                move(one, other, Line::MoveOther);
            else
                move(other, one, Line::MoveOther);
        }
        m_now.counter = 0;
        note(Line::Done);
    }

    [[nodiscard]] Rod rodOf(int disk) const { return m_now.position.rodOf(disk); }

    void enter(int n, Rod source, Rod target) {
        m_now.stack.push_back({{m_trace.size(), m_now.moves, n, source, target}, Line::Enter});
        note(Line::Enter);
    }

    void leave(Line line) {
        note(line);
        m_now.stack.pop_back();
    }

    void move(Rod from, Rod to, Line line) {
        m_now.position = m_now.position.after(std::get<Move>(tryMove(m_now.position, from, to)));
        ++m_now.moves;
        note(line);
    }

    void note(Line line) {
        m_now.line = line;
        if (!m_now.stack.empty())
            m_now.stack.back().line = line;
        m_trace.push_back(m_now);
    }

    Moment m_now;
    std::vector<Moment> m_trace;
};

} // namespace hanoi::test
