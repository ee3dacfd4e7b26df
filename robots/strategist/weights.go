package strategist

// These weights were fitted by playing many matches against several fields. The score is not sensitive to any of them,
// so a change needs some 10,000 matches of 'robotalk compare' to show. Values are counted in items.
const (
	// The odds.
	firstSurvey float32 = 50  // how many squares' worth of trust to put in the usual density
	forgetting  float32 = 12  // over the board's area, the share of the survey that is dropped each turn
	homeRowRush float32 = 50  // how fast rivals clear the rows at their own ends
	rivalry     float32 = 4   // over the board's area, the odds that a rival takes a given item in one turn
	clueWeight  float32 = 1.5 // a smell may come from more than one item
	sightedOdds float32 = 0.8 // that an item seen earlier is still there
	worthTaking float32 = 0.7 // the chance at which a blind take pays

	// The search.
	dearestTurn float32 = 0.3   // what a turn is worth on a board full of items
	halfDensity float32 = 0.045 // the density at which it is worth half that
	secondLook  float32 = 0.4   // how much the look after next counts
	otherSide   float32 = 0.5   // how much a good view behind adds to a good view ahead
	sniff       float32 = 0.3   // what an item smelled is worth beside one seen
	blindFind   float32 = 0.5   // the same for one that the robot backs onto

	// The risks.
	inSights   float32 = 1    // the cost of a turn in line with a robot
	nearRobot  float32 = 0.15 // the cost of a turn next to one
	caution    float32 = 0.92 // it stops when the whole board, at the density now, would hold this share of its haul
	worthAKill float32 = 200  // the items that must be left for one rival fewer to be worth the turns
)

const (
	unseenMargin = 10 // how far the board is taken to go on where its edge has not been seen
	searchRadius = 20 // bounds the work of a turn on a large board
	mazeMargin   = 3  // how far the search reaches past the robot's own row and column among walls
)
