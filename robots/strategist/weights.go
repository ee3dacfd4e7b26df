package strategist

// These weights were fitted by playing many matches against several fields. The score is not sensitive to any of them,
// so a change needs some 10,000 matches of 'robotalk compare' to show. Values are counted in items.
const (
	// The odds.
	firstSurvey = 50 * one      // how many squares' worth of trust to put in the usual density
	forgetting  = 12 * one      // over the board's area, the share of the survey that is dropped each turn
	homeRowRush = 50 * one      // how fast rivals clear the rows at their own ends
	rivalry     = 4 * one       // over the board's area, the odds that a rival takes a given item in one turn
	clueWeight  = 150 * percent // a smell may come from more than one item
	sightedOdds = 80 * percent  // that an item seen earlier is still there
	worthTaking = 70 * percent  // the chance at which a blind take pays

	// The search.
	dearestTurn = 30 * percent // what a turn is worth on a board full of items
	halfDensity = 5 * percent  // the density at which it is worth half that
	secondLook  = 40 * percent // how much the look after next counts
	otherSide   = 50 * percent // how much a good view behind adds to a good view ahead
	sniff       = 30 * percent // what an item smelled is worth beside one seen
	blindFind   = 50 * percent // the same for one that the robot backs onto

	// The risks.
	inSights   = one          // the cost of a turn in line with a robot
	nearRobot  = 15 * percent // the cost of a turn next to one
	caution    = 92 * percent // it stops when the whole board, at the density now, would hold this share of its haul
	worthAKill = 200 * one    // the items that must be left for one rival fewer to be worth the turns
)

const (
	unseenMargin = 10 // how far the board is taken to go on where its edge has not been seen
	searchRadius = 20 // bounds the work of a turn on a large board
	mazeMargin   = 3  // how far the search reaches past the robot's own row and column among walls
)
