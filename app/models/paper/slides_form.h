#pragma once

#include "paper/handout.h"
#include "paper/slides.h"

namespace hanoi {

class Learn;

/// The choices of the slides dialog: the two ends of a stretch of the lesson, and what counts as a step.
class SlidesForm : public hanoi::Handout {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int stride MEMBER m_stride WRITE setStride NOTIFY changed)
    Q_PROPERTY(QStringList moves READ moves NOTIFY changed)

public:
    enum End : std::uint8_t { First, Last };
    Q_ENUM(End)

    explicit SlidesForm(Learn& learn) : m_learn(learn) {}

    /// Takes the lesson as it is showing: all of it if that is within the limit, else a stretch from its present step.
    Q_INVOKABLE void begin(QObject* theme);

    void setStride(int stride);

    /// How many moves have been made at each end.
    [[nodiscard]] QStringList moves() const;
    Q_INVOKABLE void goToMove(hanoi::SlidesForm::End end, const QString& typed);
    Q_INVOKABLE void stepBack(hanoi::SlidesForm::End end);
    Q_INVOKABLE void stepForward(hanoi::SlidesForm::End end);

private:
    [[nodiscard]] const Trace& trace() const { return m_slides->trace(); }
    [[nodiscard]] Stride stride() const { return static_cast<Stride>(m_stride); }
    [[nodiscard]] bool tooLong() const;

    /// A handy number of steps from this one on. Near the lesson's end they begin earlier.
    void takeStretchAt(const Count& step);
    void make();

    Learn& m_learn;
    std::optional<Slides> m_slides;
    std::array<Count, 2> m_ends{};
    int m_stride = 0;
};

} // namespace hanoi
