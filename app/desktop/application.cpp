#include "app/desktop/application.h"

#include <QFileOpenEvent>

namespace hanoi {

bool Application::notify(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::FileOpen)
        emit fileOpened(static_cast<QFileOpenEvent*>(event)->file());
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (isKey && event->spontaneous() && receiver->isWindowType() && isUnmarkedRepeat(*static_cast<QKeyEvent*>(event)))
        return true;
    return QApplication::notify(receiver, event);
}

/// X11 repeats a held key as a release and a press at the same instant. Qt marks the pair as a repeat only if both
/// arrive together, so on a busy computer a held H would play move after move.
bool Application::isUnmarkedRepeat(const QKeyEvent& key) {
    const std::pair stroke{key.nativeScanCode(), key.timestamp()};
    if (key.type() == QEvent::KeyRelease) {
        m_lastRelease = stroke;
        return false;
    }
    return !key.isAutoRepeat() && stroke == m_lastRelease;
}

} // namespace hanoi
