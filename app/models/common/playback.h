#pragma once

#include "common/preferences.h"

#include <functional>

namespace hanoi {

/// The one clock that plays the solver, a lesson or a move list. Past eight moves a second it does not tick faster,
/// which would strobe: the smallest disks are bundled and travel as one.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT)
    Q_PROPERTY(int flightTime READ flightTime NOTIFY changed)

public:
    /// Takes one step, with disks 1 to `bundle` as one, and says whether there is another.
    using Step = std::function<bool(int bundle)>;

    explicit Playback(Preferences& preferences);

    /// Takes the first step at once. `disks` sets the top speed; `slowest` is the least speed to use.
    void start(int disks, Step step, int slowest = 0);
    Q_INVOKABLE void pause();

    /// Pauses, unless it is the playback's own step that asks. Whatever the user does takes over in this way.
    void interrupt();

    [[nodiscard]] bool running() const { return m_timer.isActive(); }
    [[nodiscard]] bool skipping() const;
    [[nodiscard]] int speed() const { return m_speed; }
    void setSpeed(int speed);
    [[nodiscard]] static QStringList speedNames();

    /// How long a disk flies, in milliseconds.
    [[nodiscard]] int flightTime() const;

signals:
    void changed();

private:
    [[nodiscard]] std::size_t pace() const { return static_cast<std::size_t>(std::max(speed(), m_slowest)); }
    void tick();

    Preferences& m_preferences;
    QTimer m_timer;
    Step m_step;
    int m_disks = 0;
    int m_slowest = 0;
    int m_speed;
    bool m_stepping = false;
};

} // namespace hanoi
