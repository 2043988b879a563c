#include "paper/worksheet_form.h"

#include "paper/worksheet.h"
#include "paper/worksheet_command.h"

namespace hanoi {

WorksheetForm::WorksheetForm(Stage& stage) : m_stage(stage) {
    connect(this, &WorksheetForm::edited, this, &WorksheetForm::make);
}

void WorksheetForm::begin() {
    if (m_seed.isEmpty())
        m_seed = randomSeed();
    if (m_paper.isEmpty())
        m_paper = localPaper();
    m_puzzle = m_stage.current()->puzzle();
    for (const Puzzle& simpler : {Puzzle::towers(4, m_puzzle.rules), Puzzle::classic(4)}) {
        if (!Worksheet::obstacleTo(m_puzzle).isEmpty())
            m_puzzle = simpler;
    }
    emit edited();
}

void WorksheetForm::setDisks(int disks) {
    m_puzzle = Puzzle::towers(std::clamp(disks, 1, maxDisks), m_puzzle.rules);
    emit edited();
}

void WorksheetForm::make() {
    const std::variant<Booklet, QString> sheets = worksheetsFor(m_puzzle, {{}, m_seed, m_versions, m_paper});
    if (const auto* mistake = std::get_if<QString>(&sheets))
        offer({}, *mistake);
    else
        offer(std::get<Booklet>(sheets));
}

} // namespace hanoi
