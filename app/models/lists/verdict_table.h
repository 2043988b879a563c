#pragma once

#include "app/storage/list_loading.h"
#include "common/rows_model.h"

#include <QThreadPool>

namespace hanoi {

/// The verdicts on many lists, in the order of their names. They fill in as a thread reads them.
class VerdictTable : public hanoi::RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString tally READ tally NOTIFY changed)
    Q_PROPERTY(bool complete READ complete NOTIFY changed)
    Q_PROPERTY(bool puzzlesDiffer READ puzzlesDiffer NOTIFY changed)

public:
    struct Entry {
        storage::ListSource source;
        QString name{};
        std::optional<storage::LoadedList> result{};
    };

    VerdictTable() : RowsModel({"name", "verdict", "moves", "puzzle", "summary", "sound", "judged"}) {}
    ~VerdictTable() override { m_stop.request_stop(); }

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    /// Gives the first row of those added. A file that is there already is read again, and pasted text replaces what
    /// was pasted before.
    int add(const std::vector<storage::ListSource>& sources);
    Q_INVOKABLE void clear();

    /// Reads every list again.
    void judgeWith(movelist::Options options);

    /// How many lists got each verdict.
    [[nodiscard]] QString tally() const;
    [[nodiscard]] bool complete() const { return lacking() == 0; }

    /// Whether the lists were judged on several puzzles. One that stops early may then pass for a smaller puzzle's.
    [[nodiscard]] bool puzzlesDiffer() const;

    /// The rows that have a verdict, for a spreadsheet.
    [[nodiscard]] QByteArray csv() const;

signals:
    void changed();

protected:
    [[nodiscard]] QVariantList row(int index) const override;
    [[nodiscard]] int available() const override { return static_cast<int>(m_entries.size()); }

private:
    [[nodiscard]] int lacking() const;
    void nameEntries();
    void readWhatLacks();

    std::vector<Entry> m_entries;
    movelist::Options m_options;
    std::stop_source m_stop;
    QThreadPool m_reader;
};

} // namespace hanoi
