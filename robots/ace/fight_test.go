package ace_test
