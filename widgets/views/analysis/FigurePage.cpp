#include "views/analysis/FigurePage.h"

#include "views/ReportTable.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace ringside {

FigurePage::FigurePage(const QString& name, const QString& title, Selection& selection, QWidget* parent)
    : QWidget(parent),
      m_sentence(headingLabel({}, 1.1)),
      m_controls(new QHBoxLayout),
      m_working(new QWidget),
      m_progress(new QProgressBar),
      m_plot(new IntervalPlot(selection)),
      m_table(new ReportTable(name, title)) {
    m_sentence->setObjectName(name + "Sentence");
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_plot->setAccessibleName(title);
    m_plot->setObjectName(name + "Plot");
    m_table->follow(selection);
    m_table->setHiddenColumns({"runs", "samples"});
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName(name + "Cancel");
    auto* working = new QHBoxLayout(m_working);
    working->setContentsMargins({});
    working->addWidget(m_progress, 1);
    working->addWidget(cancel);
    auto* asTable = new QCheckBox(tr("Show as table"));
    m_controls->addWidget(m_working, 10);
    m_controls->addStretch(1);
    m_controls->addWidget(asTable);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_plot);
    scroller->setWidgetResizable(true);
    auto* figures = new QStackedWidget;
    figures->addWidget(scroller);
    figures->addWidget(m_table);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->addWidget(m_sentence);
    layout->addLayout(m_controls);
    layout->addWidget(figures, 1);
    hideProgress();
    connect(asTable, &QCheckBox::toggled, figures,
            [figures](bool isOn) { figures->setCurrentIndex(isOn ? 1 : 0); });
    connect(cancel, &QPushButton::clicked, this, &FigurePage::hideProgress);
    connect(cancel, &QPushButton::clicked, this, &FigurePage::cancelled);
}

void FigurePage::addControl(QWidget* control) {
    m_controls->insertWidget(m_controls->indexOf(m_working), control);
}

void FigurePage::showFigures(const QString& sentence, std::vector<IntervalPlot::Row> rows, bool areShares,
                             std::shared_ptr<const Report> report) {
    m_sentence->setText(sentence);
    m_plot->setRows(std::move(rows), areShares);
    m_table->setReport(std::move(report));
}

void FigurePage::showProgress(const QString& format, int done, int total) {
    m_progress->setFormat(format);
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_working->show();
}

void FigurePage::hideProgress() {
    m_working->hide();
}

void FigurePage::hideGrades(bool areHidden) {
    m_table->setHiddenColumns(
        QStringList{"runs", "samples"} +
        (areHidden ? QStringList{"expected_grade", "grade_error", "real_grade"} : QStringList()));
}

} // namespace ringside
