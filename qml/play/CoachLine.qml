import Hanoi
import Hanoi.Models

MessageBar {
    line: App.coach.line
}
