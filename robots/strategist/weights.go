package strategist

// These weights were fitted by playing many matches against several fields. The score is not sensitive to any of them,
// so a change needs some 10,000 matches of 'robotalk compare' to show. Values are counted in items.
const (
	// The odds.
	firstSurvey = 50 * one      // how many squares' worth of trust to put in the usual density
	forgetting  = 9 * one       // over the board's area, the share of the survey that is dropped each turn
	homeRowRush = 3 * one       // how fast rivals clear the rows at their own ends
	rivalry     = 4 * one       // over the board's area, the odds that a rival takes a given item in one turn
	clueWeight  = 135 * percent // a smell may come from more than one item
	sightedOdds = 80 * percent  // that an item seen earlier is still there
	worthTaking = 70 * percent  // the chance at which a blind take pays

	// The search.
	later     = 60 * percent  // how much each turn of a plan counts beside the one before
	afterMove = 70 * percent  // how much a plan counts that has to move before it can look again
	backGain  = 120 * percent // what an item crossed by a move back is worth beside one seen by turning
	otherSide = 45 * percent  // how much a good view behind adds to a good view ahead
	sniff     = 25 * percent  // what an item smelled is worth beside one seen
	blindFind = 50 * percent  // the same for one that the robot backs onto

	// The risks.
	inSights   = 70 * percent // the cost of a turn in line with a robot
	nearRobot  = 10 * percent // the cost of a turn next to one
	caution    = 2 * one      // over the board's area, the share of the haul that a plan puts at risk
	leftovers  = 10 * percent // the most that it leaves behind for fear of that, as a share of the haul
	worthAKill = 200 * one    // the items that must be left for one rival fewer to be worth the turns
)

const (
	usualRows, usualColumns = 14, 18 // inside the border: the guess until the robot knows better
	unseenMargin            = 10     // how far a larger board is taken to go on where its edge has not been seen
	searchRadius            = 20     // bounds the work of a turn on a large board
	mazeMargin              = 3      // how far the search reaches past the robot's own row and column among walls
)
