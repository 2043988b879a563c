#pragma once

#include "app/storage/records.h"

#include <QObject>
#include <QQmlEngine>
#include <QTimer>

#include <map>

namespace hanoi {

/// The current player's records and stars. A win that could not be written is tried again until it is.
class RecordBook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    RecordBook();

    /// Turns to the records in a player's folder. This must come first.
    void open(const QString& folder);
    [[nodiscard]] const storage::Records& records() const { return *m_current; }

    /// Returns the news, if the win set a record.
    QString addWin(const Game& game, int stars);

    /// Picks up what other windows have recorded.
    Q_INVOKABLE void reload();

    /// The records of towers and of the journey: each one's `name`, `board`, `facts`, `record`, and whether it is
    /// `perfect`. A puzzle of the journey has its `stop` too.
    Q_INVOKABLE QVariantList rows() const;

signals:
    void changed();
    void failed(const QString& problem);

private:
    /// Reports what the action throws, and plans another try if anything is left unsaved.
    void attempt(const std::function<void()>& action);
    void saveAll();
    [[nodiscard]] QVariantMap row(const QString& name, const Puzzle& puzzle, const Distance& fewest) const;

    std::map<QString, storage::Records> m_byFolder; ///< An earlier player's stay, since they may be unsaved.
    storage::Records* m_current = nullptr;
    QTimer m_retry;
    QString m_lastProblem;
};

} // namespace hanoi
