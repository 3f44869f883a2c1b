#include "dialogs/course/RubricDialog.h"

#include "dialogs/SettingsForm.h"
#include "document/Document.h"
#include "model/CourseSettings.h"
#include "views/Theme.h"
#include "views/course/GradeHistogram.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ringside {

RubricDialog::RubricDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_form(new SettingsForm({{tr("Changes do not affect match results"),
                                rubricSettings(*document.tournament().rules().format)}},
                              document.tournament().rules().settings.values())),
      m_histogram(new GradeHistogram),
      m_outcome(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Grading rubric"));
    m_outcome->setObjectName("rubricOutcome");
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(m_form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("saveRubric");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_histogram);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);
    resize(940, 660);

    connect(m_form, &SettingsForm::changed, this, &RubricDialog::showOutcome);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [this] { m_document.changeRubric(m_form->values()); });
    showOutcome();
}

void RubricDialog::showOutcome() {
    const Tournament& tournament = m_document.tournament();
    const Settings rubric = tournament.rules().with(m_form->values()).settings;
    const QString problem = tournament.rubricProblem(rubric);
    m_save->setEnabled(m_form->isValid() && problem.isEmpty());
    if (!problem.isEmpty() || !tournament.isChecked()) {
        showNote(*m_outcome, problem, Colours(palette()).bad);
        return;
    }
    const std::vector<Grade> before = gradesOf(tournament);
    const std::vector<Grade> grades = gradesOf(tournament, rubric);
    m_histogram->setGrades(grades);
    double sum = 0;
    int given = 0;
    int changed = 0;
    int close = 0;
    for (auto old = before.begin(); const Grade& grade : grades) {
        sum += grade.mark.value;
        given += grade.mark.isWithheld ? 0 : 1;
        changed += grade.mark.text() == old++->mark.text() ? 0 : 1;
        close += grade.mark.closeAgainst.empty() ? 0 : 1;
    }
    showNote(*m_outcome,
             tr("Students: %1. Average grade: %2. Close grades: %3. Grades that would change: %4.")
                 .arg(locale().toString(given), locale().toString(sum / std::max(given, 1), 'f', 2),
                      locale().toString(close), locale().toString(changed)),
             Colours(palette()).text);
}

} // namespace ringside
