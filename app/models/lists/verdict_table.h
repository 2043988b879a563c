#pragma once

#include "app/storage/list_loading.h"
#include "common/rows_model.h"

#include <QThreadPool>

namespace hanoi {

/// The verdicts on many lists, which fill in as a thread reads them.
class VerdictTable : public hanoi::RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString tally READ tally NOTIFY changed)
    Q_PROPERTY(bool puzzlesDiffer READ puzzlesDiffer NOTIFY changed)

public:
    VerdictTable() : RowsModel({"name", "verdict", "moves", "puzzle", "summary", "sound", "judged"}) {}
    ~VerdictTable() override { m_stop.request_stop(); }

    [[nodiscard]] const std::vector<storage::ListSource>& sources() const { return m_sources; }
    void check(std::vector<storage::ListSource> sources, movelist::Options options);

    /// How many lists got each verdict.
    [[nodiscard]] QString tally() const;

    /// Whether the lists were judged on several puzzles. One that stops early may then pass for a smaller puzzle's.
    [[nodiscard]] bool puzzlesDiffer() const;

signals:
    void changed();

protected:
    [[nodiscard]] QVariantList row(int index) const override;
    [[nodiscard]] int available() const override { return static_cast<int>(m_sources.size()); }

private:
    std::vector<storage::ListSource> m_sources;
    std::vector<storage::LoadedList> m_results; ///< Of the first sources.
    std::stop_source m_stop;
    QThreadPool m_reader;
};

} // namespace hanoi
