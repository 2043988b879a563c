#pragma once

#include "core/movelist/memo.h"

namespace hanoi::movelist {

/// Goes through the records of the input in order, and has each played or passed over.
class Follower {
public:
    explicit Follower(const Options& options) : m_scene{options} {}

    /// Takes the records that begin before `limit`. The rest only show what is coming, and are returned.
    Tokens read(const char* start, Tokens text, const Token* limit);

    /// The fast path: takes the records that it knows from the front of a stretch.
    void skim(Stretch& stretch) { m_memo.skim(stretch, m_scene); }

    [[nodiscard]] std::uint64_t listed() const { return m_scene.listed(); }
    [[nodiscard]] Report report() const;

private:
    Scene m_scene;
    Memo m_memo;
};

} // namespace hanoi::movelist
