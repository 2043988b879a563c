#pragma once

#include "common/desk.h"
#include "common/singleton.h"
#include "paper/slides_form.h"
#include "paper/worksheet_form.h"

namespace hanoi {

class MapModel;

/// Sends worksheets, slides and pictures to a file or to the printer.
class Paper : public QObject, public Singleton<Paper> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::WorksheetForm* worksheet READ worksheet CONSTANT)
    Q_PROPERTY(hanoi::SlidesForm* slides READ slides CONSTANT)

public:
    Paper(Stage& stage, Learn& learn, MapModel& map, Desk& desk)
        : m_stage(stage), m_learn(learn), m_map(map), m_desk(desk), m_worksheet(stage), m_slides(learn) {}

    WorksheetForm* worksheet() { return &m_worksheet; }
    SlidesForm* slides() { return &m_slides; }

    Q_INVOKABLE void printWorksheet() { emit printWanted(m_worksheet.booklet()); }
    Q_INVOKABLE void saveWorksheet() { savePdf(m_worksheet.booklet(), tr("worksheet")); }
    Q_INVOKABLE void saveSlides() { savePdf(m_slides.booklet(), tr("slides")); }
    Q_INVOKABLE void saveGuide(QObject* theme);

    /// These draw a PNG afresh, so that it is sharp at a projector's size. `theme` is QML's Theme.
    Q_INVOKABLE void exportBoard(QObject* theme);
    Q_INVOKABLE void exportMap(QObject* theme);
    Q_INVOKABLE void exportTree(QObject* theme);

signals:
    /// For the platform's print dialog, which the desktop layer shows.
    void printWanted(const hanoi::Booklet& booklet);

private:
    [[nodiscard]] bool showsLesson() const;
    [[nodiscard]] static QStringList goalTags(const Puzzle& puzzle);
    void savePdf(const Booklet& booklet, const QString& name);
    void savePng(const QString& name, QSize pixels, const QColor& paper,
                 const std::function<void(QPainter&, const QRectF&)>& draw);

    Stage& m_stage;
    Learn& m_learn;
    MapModel& m_map;
    Desk& m_desk;
    WorksheetForm m_worksheet;
    SlidesForm m_slides;
};

} // namespace hanoi
