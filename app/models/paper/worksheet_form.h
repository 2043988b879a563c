#pragma once

#include "common/stage.h"
#include "paper/handout.h"

namespace hanoi {

/// The choices of the worksheet dialog. They last until the program ends.
class WorksheetForm : public hanoi::Handout {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int disks READ disks WRITE setDisks NOTIFY edited)
    Q_PROPERTY(QString versions MEMBER m_versions NOTIFY edited)
    Q_PROPERTY(QString seed MEMBER m_seed NOTIFY edited)
    Q_PROPERTY(QString paper MEMBER m_paper NOTIFY edited)

public:
    explicit WorksheetForm(Stage& stage);

    /// Takes the puzzle on the board, or the nearest that makes a worksheet.
    Q_INVOKABLE void begin();

    [[nodiscard]] int disks() const { return m_puzzle.disks(); }
    void setDisks(int disks);

signals:
    void edited();

private:
    void make();

    Stage& m_stage;
    Puzzle m_puzzle = Puzzle::classic(4);
    QString m_versions = QStringLiteral("1");
    QString m_seed;
    QString m_paper;
};

} // namespace hanoi
