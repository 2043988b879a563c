#pragma once

#include "app/storage/files.h"
#include "common/desk.h"
#include "common/singleton.h"
#include "lists/list_checker.h"

#include <QFileInfo>

namespace hanoi {

/// Checks move lists in the window.
class Lists : public QObject, public Singleton<Lists> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Lists(GameModel& game, AutoSolver& solver, Desk& desk) : m_checker(game, solver, *desk.notice()) {}

    /// `puzzle` is what the list is to be checked against.
    void open(const QString& path, const std::optional<Puzzle>& puzzle) {
        m_checker.check(storage::readFile(path, storage::maxListBytes), QFileInfo(path).fileName(), {puzzle, {}, {}});
    }
    void openMany(const QStringList& /*paths*/) {}
    void paste(const QString& text) { m_checker.check(text.toUtf8(), {}); }

private:
    ListChecker m_checker;
};

} // namespace hanoi
