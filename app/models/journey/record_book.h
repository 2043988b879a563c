#pragma once

#include "app/storage/records.h"

#include <QObject>
#include <QQmlEngine>

namespace hanoi {

/// The player's records, in words.
class RecordBook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    enum Standing : std::uint8_t { Unsolved, SolvedWithHelp, Solved, Perfect };
    Q_ENUM(Standing)

    explicit RecordBook(const QString& folder) : m_records(folder) {}

    /// Returns the news, if the win set a record.
    QString addWin(const Game& game);

    /// Picks up what other windows have recorded.
    Q_INVOKABLE void reload();

    /// A puzzle's `start`, `goal`, `disks`, `best` count and `standing`, and its record `moves` and `time`.
    Q_INVOKABLE QVariantMap entry(const QString& puzzle) const;

    /// The classic puzzles that have a record, smallest first.
    Q_INVOKABLE QStringList classicPuzzles() const;

signals:
    void failed(const QString& problem);

private:
    storage::Records m_records;
};

} // namespace hanoi
