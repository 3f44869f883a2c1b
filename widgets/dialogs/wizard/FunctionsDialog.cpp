#include "dialogs/wizard/FunctionsDialog.h"

#include "actions/FunctionEntrants.h"
#include "bots/roshambo/RoshamboInterface.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringside {

FunctionsDialog::FunctionsDialog(Entrant entrant, QWidget* parent)
    : QDialog(parent),
      m_entrant(std::move(entrant)),
      m_list(new QListWidget),
      m_preset(new QCheckBox(
          tr("Use the &competition's rules: 1,000 rounds, and a draw if the scores are within 50"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Bots in One File"));
    m_list->setObjectName("functions");
    m_list->setAccessibleName(windowTitle());
    for (const RoshamboFunction& function : roshamboFunctions(*m_entrant.source.entryFile()))
        (new QListWidgetItem(function.name, m_list))
            ->setCheckState(function.looksLikeBot ? Qt::Checked : Qt::Unchecked);
    m_preset->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole)->setObjectName("addFunctions");
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        const QPushButton* button =
            buttons->addButton(state == Qt::Checked ? tr("A&ll") : tr("&None"), QDialogButtonBox::ResetRole);
        connect(button, &QPushButton::clicked, this, [this, state] {
            for (int row = 0; row < m_list->count(); ++row)
                m_list->item(row)->setCheckState(state);
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("Choose the functions in %1 to add as bots. Those that look like bots are already selected.")
            .arg(m_entrant.source.entry)));
    layout->addWidget(m_list);
    layout->addWidget(m_preset);
    layout->addWidget(buttons);
    resize(560, 480);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<Entrant> FunctionsDialog::chosen() const {
    std::vector<Entrant> entrants;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            entrants.push_back(functionOf(m_entrant, m_list->item(row)->text()));
    }
    return entrants;
}

bool FunctionsDialog::wantsPreset() const {
    return m_preset->isChecked();
}

} // namespace ringside
