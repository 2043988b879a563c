#pragma once

#include <QApplication>
#include <QKeyEvent>

#include <optional>

namespace hanoi {

/// Sees to the events that Qt leaves to each program.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    /// macOS sends an event for a file that is opened from the Finder, in place of an argument.
    void fileOpened(const QString& path);

private:
    bool isUnmarkedRepeat(const QKeyEvent& key);

    /// The last release's scan code and time.
    std::optional<std::pair<quint32, quint64>> m_lastRelease;
};

} // namespace hanoi
