#pragma once

#include "common/activity.h"
#include "core/hint.h"

#include <QCoreApplication>

namespace hanoi {

/// Draws why a move is the best on an activity's board, one link of the chain of reasons at a time.
class Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    explicit Explanation(Activity& activity) : m_activity(activity) {}

    /// Starts at the largest disk out of place. `ending` is the main button of the last link, which is the move.
    /// A `preface` is said before the first link.
    void begin(Hint hint, MessageLine::Offer ending, const QString& preface = {});

    /// Goes on to the next link, or from the last back to the first.
    void next();

    /// Forgets the hint, and leaves the board and the message to the caller.
    void end() { m_hint.reset(); }
    [[nodiscard]] bool showing() const { return m_hint.has_value(); }

private:
    void show(std::size_t link, const QString& preface = {});

    Activity& m_activity;
    std::optional<Hint> m_hint;
    MessageLine::Offer m_ending;
    std::size_t m_link = 0;
};

} // namespace hanoi
