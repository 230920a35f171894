% Added to worlds.lp: who could have done it, and at which instant?

#show opening(P,T) : culprit(P), moment(T).
