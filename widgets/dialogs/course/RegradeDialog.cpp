#include "dialogs/course/RegradeDialog.h"

#include "actions/RegradeStudent.h"
#include "course/Grades.h"
#include "dialogs/PathField.h"
#include "document/Document.h"
#include "model/CourseSettings.h"
#include "models/ReportModel.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ringside {

RegradeDialog::RegradeDialog(Document& document, const Grade& grade, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Regrade"));
    auto* bot = new PathField("replacement", QFileDialog::AcceptOpen, {});
    auto* value = new QLineEdit;
    value->setObjectName("newGrade");
    auto* reason = new QLineEdit;
    reason->setObjectName("reason");
    QLabel* note = plainLabel(
        (document.tournament().rules().settings.text("grade-baselines").isEmpty()
             ? tr("A replacement bot that passes its tests earns the grade for a working bot.")
             : tr("A replacement bot plays the baselines, and its grade counts if it is higher.")) +
        u' ' + tr("Match results and other students' grades do not change."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Regrade"), QDialogButtonBox::AcceptRole)->setObjectName("confirmRegrade");
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(headingLabel(
        grade.mark.isWithheld
            ? tr("%1 has no grade").arg(grade.student.name)
            : tr("Current grade for %1: %2").arg(grade.student.name, shownText(grade.mark.cell()))));
    form->addRow(tr("A replacement &bot:"), bot);
    form->addRow(tr("Or a new &grade:"), value);
    form->addRow(tr("Re&ason:"), reason);
    form->addRow(note);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &document, key = grade.student.key] {
        try {
            const RegradeRequest request{key, reason->text(),
                                         value->text().trimmed().isEmpty()
                                             ? std::nullopt
                                             : std::optional(gradeOf(value->text(), tr("The new grade"))),
                                         bot->path()};
            request.requireComplete();
            document.regrade(request);
            accept();
        } catch (const Error& error) {
            showNote(*note, error.message(), Colours(palette()).bad);
        }
    });
}

} // namespace ringside
