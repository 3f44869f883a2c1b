#include "views/course/GradeHistogram.h"

#include "views/Theme.h"

#include <QPainter>

#include <cmath>
#include <map>

namespace ringside {

GradeHistogram::GradeHistogram(QWidget* parent) : QWidget(parent) {
    setObjectName("gradeHistogram");
    setAccessibleName(tr("Distribution of the grades"));
    setFixedHeight(9 * fontMetrics().height());
}

void GradeHistogram::setGrades(const std::vector<Grade>& grades) {
    constexpr std::size_t maxBars = 16;
    std::map<double, int> counts;
    for (const Grade& grade : grades) {
        if (!grade.mark.isWithheld)
            ++counts[grade.mark.value];
    }
    m_bars.clear();
    if (counts.size() <= maxBars) {
        for (const auto& [grade, students] : counts)
            m_bars.push_back({locale().toString(grade), students});
    } else {
        const double lowest = counts.begin()->first;
        const double range = counts.rbegin()->first - lowest;
        const double unit = std::pow(10.0, std::floor(std::log10(range / 12)));
        const double width = unit * std::ceil(range / 12 / unit);
        const double first = std::floor(lowest / width);
        for (const auto& [grade, students] : counts) {
            const auto bar = static_cast<std::size_t>(std::floor(grade / width + 1e-9) - first);
            while (m_bars.size() <= bar)
                m_bars.push_back(
                    {"≥ " + locale().toString((first + static_cast<double>(m_bars.size())) * width)});
            m_bars[bar].students += students;
        }
    }
    QStringList described;
    for (const Bar& bar : m_bars)
        described << tr("%1: %2").arg(bar.label, locale().toString(bar.students));
    setAccessibleDescription(described.join("; "));
    update();
}

void GradeHistogram::paintEvent(QPaintEvent* /*event*/) {
    if (m_bars.empty())
        return;
    const Colours colours(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours.base);
    const double line = fontMetrics().height() + 4;
    const double pitch = std::min(width() / static_cast<double>(m_bars.size()), 6 * line);
    const double floor = height() - line;
    const int most = std::ranges::max(m_bars, {}, &Bar::students).students;
    for (double left = (width() - pitch * static_cast<double>(m_bars.size())) / 2; const Bar& bar : m_bars) {
        const double top = floor - (floor - line - 2) * bar.students / most;
        painter.fillRect(QRectF(left + pitch * 0.12, top, pitch * 0.76, floor - top), colours.accent);
        painter.setPen(colours.quiet);
        drawShrunk(painter, {left, top - line, pitch, line}, Qt::AlignHCenter,
                   locale().toString(bar.students));
        painter.setPen(colours.text);
        drawShrunk(painter, {left, floor, pitch, line}, Qt::AlignHCenter, bar.label);
        left += pitch;
    }
}

} // namespace ringside
