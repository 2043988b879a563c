#pragma once

#include "learn/learn_settings.h"

#include <optional>

namespace hanoi {

/// Which panes stand beside the lesson's board. They are the user's own choice, unless the guide has arranged them.
class Panes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool code READ code NOTIFY changed)
    Q_PROPERTY(bool stack READ stack NOTIFY changed)
    Q_PROPERTY(bool tree READ tree NOTIFY changed)
    Q_PROPERTY(bool counting READ counting NOTIFY changed)
    Q_PROPERTY(bool map READ map NOTIFY changed)

public:
    enum Pane : std::uint8_t { Code = 1, Stack = 2, Tree = 4, Counting = 8, Map = 16 };
    Q_ENUM(Pane)
    using Set = unsigned;

    explicit Panes(LearnSettings& settings);

    // The map takes the code's place, and the counting that of the code and the stack.
    [[nodiscard]] bool code() const { return (shown() & Code) != 0; }
    [[nodiscard]] bool stack() const { return (shown() & Stack) != 0; }
    [[nodiscard]] bool tree() const { return (shown() & Tree) != 0; }
    [[nodiscard]] bool counting() const { return (shown() & Counting) != 0; }
    [[nodiscard]] bool map() const { return (shown() & Map) != 0; }

    [[nodiscard]] Set shown() const;

    Q_INVOKABLE void toggle(hanoi::Panes::Pane pane);
    Q_INVOKABLE void toggleBoardAlone();

    /// Shows these panes for now, or with none given the user's own again.
    void arrange(std::optional<Set> panes);

    /// Hides panes that would give an answer away. They stay chosen, and what they covered shows meanwhile.
    void withhold(Set panes);

signals:
    void changed();

private:
    [[nodiscard]] Set chosen() const;
    void choose(Set panes);

    LearnSettings& m_settings;
    std::optional<Set> m_arranged;
    Set m_withheld = 0;
};

} // namespace hanoi
