package strategist

// These weights were fitted by playing many matches against several fields. The score is not sensitive to any one of them,
// so a change needs some 10,000 matches of 'robotalk compare' to show. Values are counted in items.
const (
	// The odds.
	firstSurvey = 94 * one      // how many squares' worth of trust to put in the usual density
	forgetting  = 12 * one      // over the board's area, the share of the survey that is dropped each turn
	rivalry     = 8 * one       // over the board's area, the odds that a rival takes a given item in one turn
	clueWeight  = 176 * percent // a smell may come from more than one item
	sightedOdds = 78 * percent  // that an item seen earlier is still there
	worthTaking = 89 * percent  // the chance at which a blind take pays
	passedOver  = 33 * percent  // what a square counts once the robot has been near it and moved on

	// What each line counts.
	outerRow      = 75 * percent  // the first or last row, before rivals clear it
	middleRow     = 39 * percent  // what the middle row adds to that
	homeRowRush   = 71 * percent  // how fast rivals clear the rows at their own ends
	sideColumn    = 79 * percent  // the first or last column
	ambushColumn  = 133 * percent // the same while a look along it may lead to an ambush
	visitedRow    = 24 * percent  // a row in which a rival has been seen
	visitedColumn = 47 * percent  // the same for a column

	// The search.
	later     = 38 * percent  // how much each turn of a plan counts beside the one before
	afterMove = 133 * percent // how much a plan counts that has to move before it can look again
	aboutTurn = 50 * percent  // how much one counts that starts by turning around
	backLater = 220 * percent // what the view behind is worth to a plan that can end with a move back
	otherSide = 37 * percent  // how much a good view behind adds to a good view ahead
	sniff     = 18 * percent  // what an item smelled is worth beside one seen

	// The risks.
	inSights    = 30 * percent // the cost of a turn in line with a robot
	nearRobot   = 4 * percent  // the cost of a turn next to one
	lingering   = 1 * percent  // what each turn spent in any one line adds to the cost of the next
	unhurt      = 48 * percent // the share of the haul that is at stake before it has met a robot
	perExposure = 12 * percent // what each turn in line with one adds to that
	caution     = 96 * percent // over the board's area, the share of the stake that a plan puts at risk
	leftovers   = 13 * percent // the most that it leaves behind for fear of that, as a share of the stake
	worthAKill  = 200 * one    // the items that must be left for one rival fewer to be worth the turns
)

const (
	usualRows, usualColumns = 14, 18 // inside the border: the guess until the robot knows better
	unseenMargin            = 10     // how far a larger board is taken to go on where its edge has not been seen
	searchRadius            = 20     // bounds the work of a turn on a large board
	longStay                = 8      // the turns in one line after which lingering costs no more
	mostExposure            = 15     // the turns in line with robots after which it fears no more
	mazeMargin              = 3      // how far the search reaches past the robot's own row and column among walls
)
